#pragma once

#include "core/bowling/course/parts/flaws.h"
#include "core/bowling/course/parts/models.h"
#include "core/bowling/scene/scene.h"

namespace triptych::bowling {

/// One part of a course as faces or as bodies, with what it was made from.
struct BuiltPart {
    /// The faces of one copy of a shape, or of one stretch of one copy of a track.
    struct Piece {
        Runs shown;
        Runs solid; ///< These are empty if the shown ones serve for collision too.
    };

    Part part;
    /// These take its own coordinates to the course's: first for the part itself, and then for each copy.
    std::vector<Placement> placements{Placement(1)};
    std::optional<TrackPath> path;
    std::shared_ptr<const Faces> model;
    std::vector<Piece> pieces;
    /// This has all its shown faces, whatever they are used for. It is never null.
    MeshPtr mesh = std::make_shared<const Mesh>();
    std::vector<Body> bodies;
    std::vector<Flaw> flaws;
    int support = -1;        ///< The number of the part that it stands on, or -1.
    bool isTooLarge = false; ///< If so, it has no faces and no bodies, since they would pass a limit.

    /// Makes the faces of a part at these placements, unless they would be more than `mostFaces`. What `before` has of
    /// them is used again, so that the renderer too has only the new ones to take in. `before` may be null.
    static BuiltPart ofFaces(const Part& part, std::vector<Placement> placements, const Models& models,
                             const BuiltPart* before, qsizetype mostFaces);

    /// Returns where the part itself is: the origin of its own coordinates, or its first point.
    Vec3 foot() const { return part.hasPoints() ? part.anchor() : placed(placements.front(), {}); }
    /// Returns the box round the part itself, without its copies. For a part with nothing to show it is round its foot.
    Box ownBounds() const;
    /// Returns the direction in which the part itself faces, in degrees to the left of +Y.
    double turn() const { return Station{.forward = placements.front()[1]}.turn(); }
    /// These return what goes into the world mesh, and into the collision mesh.
    Runs shownRuns() const;
    Runs solidRuns() const;
};

} // namespace triptych::bowling
