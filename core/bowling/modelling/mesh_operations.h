#pragma once

#include "core/bowling/mesh_edits.h"
#include "core/bowling/modelling/mesh_selection.h"
#include "core/bowling/modelling/transformation.h"
#include "core/text/result.h"

namespace triptych::bowling {

/// Fails if the change would take the mesh over the limit on faces.
Result<> checkRoom(const Mesh& mesh, const MeshChange& change);

/// Moves the corners, given in rising order. A face's NORM follows.
ChangedFaces moveCorners(const Mesh& mesh, const Items& corners, const Transformation& transformation);
/// Lifts the faces along their mean normal, and joins them to where they were with new sides.
MeshChange extrude(const Mesh& mesh, const Items& faces, double distance);
/// Makes four faces of each, and divides the neighbours that share an edge, so that no crack can open.
/// The first three added faces for each of `faces` are its own.
MeshChange subdivide(const Mesh& mesh, const Items& faces);
ChangedFaces flip(const Mesh& mesh, const Items& faces);
/// Leaves alone each NORM that is right already.
ChangedFaces recomputeNormals(const Mesh& mesh, const Items& faces);
bool hasRightNormal(const Face& face);

ChangedFaces fill(const Mesh& mesh, const Items& corners, const Colour& colour);
/// The game has no lights, so shape shows only if light is painted on. This gives how bright a side should be.
double daylightOn(const Vec3& normal);
ChangedFaces paintDaylight(const Mesh& mesh, const Items& faces);

/// One stroke of the brush. Going over a corner again does not add to it, so a soft edge stays soft.
class PaintStroke {
public:
    struct Brush {
        Colour colour{255};
        double radius = 1;
        double strength = 1;
    };

    PaintStroke(MeshPtr mesh, const Brush& brush) : m_mesh(std::move(mesh)), m_brush(brush) {}

    /// Paints the corners round the hit, of faces that look its way. A brush too small to reach one paints the face.
    void dab(const Hit& hit);
    const ChangedFaces& changed() const { return m_changed; }

private:
    void paint(int corner, double share);

    MeshPtr m_mesh;
    Brush m_brush;
    QHash<int, double> m_shares;
    ChangedFaces m_changed;
};

/// What the game needs to collide with a world mesh: its faces that have an area, each with a true NORM.
Faces collisionFaces(const Mesh& world);
Faces transformed(Faces faces, const Transformation& transformation);
/// Shifts pasted faces aside if the mesh has the same ones there: they would be one with them.
Faces clearOfTwins(Faces faces, const Mesh& mesh);

} // namespace triptych::bowling
