#pragma once

#include "core/ultrapool/play/ball_state.h"
#include "core/ultrapool/play/constants.h"

namespace triptych::ultrapool {

/// Says whether a ball bounces off this kind of object. It rolls over all others.
inline bool isSolid(Kind kind) {
    return kind == Kind::Bumper || kind == Kind::Reflecter;
}

/// Returns the acceleration that an active gravity well or repulser gives to a ball at `position`.
inline QPointF pulseAcceleration(const Block& block, QPointF position, const Constants& constants) {
    const QPointF toward = QRectF(block.cells).center() - position;
    // The force is weaker within a cell of the middle, where its direction flips from step to step.
    const double force = constants.pulseForce / std::max(1.0, lengthOf(toward));
    return toward * (block.kind == Kind::GravityWell ? force : -force);
}

/// Returns a ball's radius once an enlarger or a shrinker has multiplied it by `factor`, on a table of this size.
inline double resizedRadius(double radius, double factor, QSize table, const Constants& constants) {
    const double greatest = std::min(constants.greatestRadius, std::min(table.width(), table.height()) / 2.0);
    return std::clamp(radius * factor, constants.leastRadius, greatest);
}

} // namespace triptych::ultrapool
