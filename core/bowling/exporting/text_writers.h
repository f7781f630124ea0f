#pragma once

#include "core/bowling/exporting/indexed_mesh.h"
#include <QByteArray>

namespace triptych::bowling {

/// Returns a Wavefront OBJ file, with each vertex's colour after its place.
QByteArray writeObj(const IndexedMesh& mesh);
/// Returns a Stanford PLY file as text, with vertex colours.
QByteArray writePly(const IndexedMesh& mesh);
/// Returns an STL file as text, which has no colours.
QByteArray writeStl(const IndexedMesh& mesh);
/// Returns a Collada 1.4 file with vertex colours, which names its up axis.
QByteArray writeCollada(const IndexedMesh& mesh);

} // namespace triptych::bowling
