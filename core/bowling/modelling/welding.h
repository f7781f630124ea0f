#pragma once

#include "core/bowling/mesh/mesh_edits.h"
#include "core/bowling/modelling/mesh_selection.h"

/// A .trx has no shared vertices, so faces are joined just where their corners are at the very same place.
namespace triptych::bowling {

/// Returns the change that makes one vertex of those among the corners that lie within `distance` of each other. Each
/// goes to the place of the earliest, and a face that this leaves with two corners at one place is removed.
MeshChange weld(const Mesh& mesh, const Indices& corners, double distance);

/// Returns a piece's faces, sunk by too little to see or feel if a corner of theirs would otherwise join the mesh.
/// `own` are the mesh's faces that the piece replaces.
Faces keptApart(Faces piece, const Mesh& mesh, const Indices& own = {});

} // namespace triptych::bowling
