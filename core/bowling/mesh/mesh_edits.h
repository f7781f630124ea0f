#pragma once

#include "core/bowling/mesh/mesh.h"

namespace triptych::bowling {

/// What an operation does to a mesh. No face is both changed and removed; added ones come last.
struct MeshChange {
    ChangedFaces changed;
    Indices removed;
    Faces added;
};

/// A number that stays the same keeps its spelling, new faces are laid out like the last, and numfaces keeps itself.
Edits changeMesh(const Mesh& mesh, const MeshChange& change);
/// A new file.
QByteArray writeMesh(const Faces& faces);
MeshPtr meshOf(const Faces& faces);

/// The faces that are not broken: all, or those named.
Faces facesOf(const Mesh& mesh);
Faces facesOf(const Mesh& mesh, const Indices& items);

} // namespace triptych::bowling
