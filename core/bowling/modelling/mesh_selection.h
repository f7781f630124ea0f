#pragma once

#include "core/bowling/mesh/mesh.h"

namespace triptych::bowling {

/// A .trx has no shared vertices. A vertex is all the corners at one place; corner 3f + c is corner c of face f.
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

inline const Vec3& pointOf(const Mesh& mesh, int corner) {
    return mesh.face(corner / 3).points[corner % 3];
}

/// The selection's own corners.
Indices cornersOf(const MeshSelection& selection);
/// These corners, and all others at the same places.
Indices joinedCorners(const Mesh& mesh, const Indices& corners);
/// At how many places they are.
qsizetype vertexCount(const Mesh& mesh, const Indices& corners);
/// The selected faces, or those with all three vertices selected.
Indices wholeFaces(const MeshSelection& selection);
/// The faces that have any part in the selection.
Indices touchedFaces(const MeshSelection& selection);
MeshSelection converted(const Mesh& mesh, const MeshSelection& selection, MeshSelection::Kind kind);
MeshSelection everything(const Mesh& mesh, MeshSelection::Kind kind);
/// All that is joined to the selection through shared vertices.
MeshSelection linked(const Mesh& mesh, const MeshSelection& selection);
/// The selection, and all that is joined to this face and lies in its plane.
MeshSelection flatSide(const Mesh& mesh, const MeshSelection& selection, int face);
Box boundsOf(const Mesh& mesh, const MeshSelection& selection);

enum class Combine { Replace, Add, Subtract };
Indices combined(const Indices& old, const Indices& picked, Combine how);
/// `count` numbers from `first` on.
Indices indexRange(int first, qsizetype count);

} // namespace triptych::bowling
