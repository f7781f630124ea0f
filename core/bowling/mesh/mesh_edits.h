#pragma once

#include "core/bowling/mesh/mesh.h"

#include <stop_token>

namespace triptych::bowling {

/// What an operation does to a mesh. No face is both changed and removed; added ones come last.
struct MeshChange {
    ChangedFaces changed;
    Indices removed;
    Faces added;
    std::optional<Indices>
        selected; ///< The faces to select afterwards, by their new numbers, if the selection changes.
};

/// Returns the edits that make the change. A number that stays the same keeps its spelling, new faces are laid out like
/// the last, and numfaces is kept right. It reports its progress. After a stop the edits must not be used.
Edits changeMesh(const Mesh& mesh, const MeshChange& change, const std::stop_token& stop = {});
/// Returns the text of a new .trx file. It reports its progress. After a stop the text must not be used.
QByteArray writeMesh(const Faces& faces, const std::stop_token& stop = {});
/// Returns the mesh that a new file of these faces would be.
MeshPtr meshOf(const Faces& faces);

/// Returns all the faces that are not broken.
Faces facesOf(const Mesh& mesh);
/// Returns those of the numbered faces that are not broken.
Faces facesOf(const Mesh& mesh, const Indices& items);

} // namespace triptych::bowling
