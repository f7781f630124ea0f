#pragma once

#include "core/bowling/exporting/indexed_mesh.h"
#include <QByteArray>

namespace triptych::bowling {

/// Returns a .gltf file with its numbers inside it. Its vertex colours are amounts of light, as glTF demands.
QByteArray writeGltf(const IndexedMesh& mesh);
/// Returns the same as a binary .glb file.
QByteArray writeGlb(const IndexedMesh& mesh);

} // namespace triptych::bowling
