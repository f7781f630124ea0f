#pragma once

#include "core/ultrapool/play/ball_state.h"

namespace triptych::ultrapool {

/// The distance to something that is never reached.
inline constexpr double kNever = 1e30;

/// The points within `radius` of a rectangle, which may be as thin as a line or a point.
struct RoundedRect {
    QRectF core;
    double radius = 0;

    /// Returns how far a point is outside the shape, which is negative within it.
    double distanceTo(QPointF point) const { return lengthOf(point - closestPoint(core, point)) - radius; }
    /// Returns how far a ball of `ballRadius` rolls from `from` along `direction`, a unit vector, until it meets the
    /// shape. It is kNever if the ball passes by, or is already on its way out.
    double wayUntilMet(QPointF from, QPointF direction, double ballRadius) const;
};

/// Returns the shape that a ball meets: a disc or a capsule for a bumper, and its rectangle for any other block.
inline RoundedRect shapeOf(const Block& block) {
    const QRectF area = block.cells;
    const double radius = block.kind == Kind::Bumper ? std::min(area.width(), area.height()) / 2 : 0;
    return {area.adjusted(radius, radius, -radius, -radius), radius};
}

} // namespace triptych::ultrapool
