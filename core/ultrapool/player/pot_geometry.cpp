#include "core/ultrapool/player/pot_geometry.h"

namespace triptych::ultrapool {

bool isWayClear(const Neighbourhood& nearby, const Balls& balls, int mover, int ignored, QPointF direction,
                double length) {
    const QPointF from = balls[mover].position;
    const double radius = balls[mover].solidRadius();
    for (int index = 0; index < std::ssize(balls); ++index) {
        const QPointF apart = balls[index].position - from;
        const double along = QPointF::dotProduct(apart, direction);
        const double aside = std::abs(apart.x() * direction.y() - apart.y() * direction.x());
        if (aside < radius + balls[index].solidRadius() && along > 0 && along < length + radius && index != ignored &&
            !balls[index].pocketed)
            return false;
    }
    return std::ranges::none_of(nearby.solids(), [&](const ShapedBlock& solid) {
        return solid.shape.wayUntilMet(from, direction, radius) < length;
    });
}

} // namespace triptych::ultrapool
