#pragma once

#include "core/bowling/mesh.h"
#include "core/bowling/scene.h"

namespace triptych::bowling {

/// A .trx has no shared vertices. A vertex is all the corners at one place; corner 3f + c is corner c of face f.
struct MeshSelection {
    enum class Kind { Faces, Vertices };

    Kind kind = Kind::Faces;
    Items items; ///< faces, or corners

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
Items cornersOf(const MeshSelection& selection);
/// These corners, and all others at the same places.
Items joinedCorners(const Mesh& mesh, const Items& corners);
/// At how many places they are.
qsizetype vertexCount(const Mesh& mesh, const Items& corners);
/// The selected faces, or those with all three vertices selected.
Items wholeFaces(const MeshSelection& selection);
/// The faces that have any part in the selection.
Items touchedFaces(const MeshSelection& selection);
MeshSelection converted(const Mesh& mesh, const MeshSelection& selection, MeshSelection::Kind kind);
MeshSelection everything(const Mesh& mesh, MeshSelection::Kind kind);
/// All that is joined to the selection through shared vertices.
MeshSelection linked(const Mesh& mesh, const MeshSelection& selection);
/// The selection, and all that is joined to this face and lies in its plane.
MeshSelection flatSide(const Mesh& mesh, const MeshSelection& selection, int face);
Box boundsOf(const Mesh& mesh, const MeshSelection& selection);

enum class Combine { Replace, Add, Subtract };
Items combined(const Items& old, const Items& picked, Combine how);
/// `count` numbers from `first` on.
Items itemRange(int first, qsizetype count);

} // namespace triptych::bowling
