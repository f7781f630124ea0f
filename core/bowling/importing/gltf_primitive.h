#pragma once

#include "core/bowling/importing/gltf_file.h"

namespace triptych::bowling {

/// The vertices and triangles of one part of a glTF mesh.
struct GltfPrimitive {
    GltfNumbers points;
    GltfNumbers colours;         ///< It is empty, or has one for each point.
    GltfNumbers texturePlaces;   ///< The same holds here.
    std::vector<double> corners; ///< Three numbers of points for each triangle.

    /// Reads plain or Draco-compressed triangles, strips and fans; points and lines give no triangles. `textureSet`
    /// says which TEXCOORD to take, if any. Fails if data is missing, or if a triangle names a point that is not there.
    static Result<GltfPrimitive> read(GltfFile& file, const QJsonObject& primitive, std::optional<int> textureSet);
};

/// Returns how many triangles a primitive says that it has, without reading them.
int statedTriangles(const GltfFile& file, const QJsonObject& primitive);

} // namespace triptych::bowling
