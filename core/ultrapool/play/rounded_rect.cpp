#include "core/ultrapool/play/rounded_rect.h"

namespace triptych::ultrapool {

double RoundedRect::wayUntilMet(QPointF from, QPointF direction, double ballRadius) const {
    const double reach = radius + ballRadius;
    double enter = 0;
    double leave = kNever;
    const auto clip = [&](double low, double high, double start, double step) {
        const double inverse = step != 0 ? 1 / step : kNever;
        const double one = (low - reach - start) * inverse;
        const double other = (high + reach - start) * inverse;
        enter = std::max(enter, std::min(one, other));
        leave = std::min(leave, std::max(one, other));
    };
    clip(core.left(), core.right(), from.x(), direction.x());
    clip(core.top(), core.bottom(), from.y(), direction.y());
    if (enter >= leave)
        return kNever;
    if (reach == 0)
        return enter > 0 ? enter : kNever;

    // The ray has entered the box round the shape. At a side it has met the shape, and at a corner it meets a circle.
    const QPointF entry = from + direction * enter;
    const QPointF toward = closestPoint(core, entry) - entry;
    const double along = QPointF::dotProduct(toward, direction);
    const double inside = along * along - QPointF::dotProduct(toward, toward) + reach * reach;
    return along > 0 && inside >= 0 ? enter + std::max(0.0, along - std::sqrt(inside)) : kNever;
}

} // namespace triptych::ultrapool
