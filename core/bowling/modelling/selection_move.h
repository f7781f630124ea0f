#pragma once

#include "core/bowling/geometry/transformation.h"
#include "core/bowling/modelling/mesh_selection.h"

namespace triptych::bowling {

/// What else follows a selection that is moved, turned or scaled.
struct Following {
    bool keepJoined = true; ///< The corners of other faces at the same places go along.
    double softRadius = 0;  ///< Vertices within this of the selection go a part of the way.

    bool operator==(const Following&) const = default;
};

/// The corners that a transformation of a selection takes along, found once for a whole drag.
class SelectionMove {
public:
    /// A corner of the soft selection, and the share of the way that it goes.
    struct SoftCorner {
        int corner = 0;
        double share = 0;
    };

    SelectionMove(const Mesh& mesh, const MeshSelection& selection, const Following& following);

    const std::vector<SoftCorner>& softCorners() const { return m_soft; }
    /// Returns the faces that have a corner which moves.
    Indices movedFaces() const;
    /// Returns the faces of the same mesh as the transformation leaves them.
    ChangedFaces shown(const Mesh& mesh, const Transformation& transformation) const;
    /// Returns the same for the end of a drag, at which a separate piece is kept from joining what it lands on.
    ChangedFaces finished(const Mesh& mesh, const Transformation& transformation) const;

private:
    void findSoftCorners(const Mesh& mesh, double radius);

    Indices m_corners;
    std::vector<SoftCorner> m_soft;
};

} // namespace triptych::bowling
