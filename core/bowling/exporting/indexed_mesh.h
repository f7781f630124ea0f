#pragma once

#include "core/bowling/exchange/model_format.h"
#include "core/bowling/geometry/face.h"
#include <stop_token>

namespace triptych::bowling {

/// Faces as modelling programs hold them: corners with the same place and colour are one vertex.
struct IndexedMesh {
    struct Vertex {
        glm::vec3 point{};
        Colour colour{};

        bool operator==(const Vertex&) const = default;
    };

    std::vector<Vertex> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    UpAxis up = UpAxis::Y;

    /// Scales the faces, turns them to have this axis up, and joins their corners. It reports its progress as the first
    /// half of an export. After a stop it has only some of them.
    static IndexedMesh of(const Faces& faces, UpAxis up, double scale, const std::stop_token& stop);
};

} // namespace triptych::bowling
