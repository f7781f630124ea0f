#pragma once

#include "core/bowling/mesh/mesh.h"

namespace triptych::bowling {

/// Some faces or vertices of a mesh. A .trx has no shared vertices, so a vertex is all the corners at one place. Corner
/// number 3f + c is corner c of face f.
struct MeshSelection {
    enum class Kind { Faces, Vertices };

    Kind kind = Kind::Faces;
    Indices items; ///< faces, or corners

    bool isEmpty() const { return items.empty(); }
    bool operator==(const MeshSelection&) const = default;
};

struct PointHash {
    size_t operator()(const Vec3& point) const { return qHashMulti(0, point.x, point.y, point.z); }
};

/// Returns the place of a corner.
inline const Vec3& pointOf(const Mesh& mesh, int corner) {
    return mesh.face(corner / 3).points[corner % 3];
}

/// Returns the selected corners, or the three of each selected face.
Indices cornersOf(const MeshSelection& selection);
/// Returns these corners and all others at the same places.
Indices joinedCorners(const Mesh& mesh, const Indices& corners);
/// Returns at how many different places the corners are.
qsizetype vertexCount(const Mesh& mesh, const Indices& corners);
/// Returns the selected faces, or those with all three vertices selected.
Indices wholeFaces(const MeshSelection& selection);
/// Returns the selected faces, or those with any vertex selected.
Indices touchedFaces(const MeshSelection& selection);
/// Returns the selection as the other kind: the whole faces among vertices, or the vertices of faces.
MeshSelection converted(const Mesh& mesh, const MeshSelection& selection, MeshSelection::Kind kind);
/// Returns a selection of all that is not broken.
MeshSelection everything(const Mesh& mesh, MeshSelection::Kind kind);
/// Returns all that is joined to the selection through shared vertices.
MeshSelection linked(const Mesh& mesh, const MeshSelection& selection);
/// Returns the selection together with all that is joined to this face and lies in its plane.
MeshSelection flatSide(const Mesh& mesh, const MeshSelection& selection, int face);
/// Returns the box round the selection.
Box boundsOf(const Mesh& mesh, const MeshSelection& selection);

enum class Combine { Replace, Add, Subtract };
/// Returns what is selected after `picked` has replaced, joined or left the old selection.
Indices combined(const Indices& old, const Indices& picked, Combine how);
/// Returns `count` numbers from `first` on.
Indices indexRange(int first, qsizetype count);

} // namespace triptych::bowling
