#pragma once

#include "core/ultrapool/player/neighbourhood.h"

namespace triptych::ultrapool {

/// The straight way from a ball to a pocket.
struct PocketLine {
    QPointF direction;    ///< a unit vector
    double length = 0;    ///< to the pocket's edge, roughly
    double tolerance = 0; ///< by how many radians the ball may stray to either side and still drop
};

/// How one ball must hit another to send it along a PocketLine.
struct Pot {
    QPointF aim;          ///< a unit vector
    double approach = 0;  ///< how far the ball rolls until the hit
    double cut = 0;       ///< the cosine of the angle between the aim and the line, which is 1 for a full hit
    double tolerance = 0; ///< by how many radians the aim may err to either side
};

/// Returns the way from `ball` to the middle of a pocket.
inline PocketLine lineTo(const QRectF& pocket, const BallState& ball) {
    const double half = std::min(pocket.width(), pocket.height()) / 2;
    const QPointF way = closestPoint(pocket.adjusted(half, half, -half, -half), ball.position) - ball.position;
    const double length = std::max(lengthOf(way), half);
    // A long pocket is easier than its narrow side suggests, but the aim is at its near end, so only up to a point.
    const double width = std::min((pocket.width() + pocket.height()) / 4, 2 * half);
    return {way / length, length - half, width / length};
}

/// Returns how `cue` must hit `target` to send it along `line`, or nothing if the cut is too thin to be worth trying.
/// It may also return nothing for a pot whose tolerance is below `toBeat`.
inline std::optional<Pot> potAlong(const PocketLine& line, const BallState& cue, const BallState& target,
                                   double toBeat = 0) {
    // At about 78 degrees the target gets a fifth of the speed, and the least error misses it.
    constexpr double kThinnestCut = 0.2;
    const double reach = cue.solidRadius() + target.solidRadius();
    const QPointF way = target.position - line.direction * reach - cue.position;
    const double along = QPointF::dotProduct(way, line.direction);
    // This bounds the tolerance from above with no root and no division, and turns most pots away.
    if (line.tolerance * reach * along <= toBeat * QPointF::dotProduct(way, way))
        return std::nullopt;
    const double approach = lengthOf(way);
    const double cut = along / approach;
    if (cut < kThinnestCut)
        return std::nullopt;
    // Half a cell is added so that balls which all but touch do not seem to allow any error at all.
    return Pot{way / approach, approach, cut, line.tolerance * reach * cut / (approach + 0.5)};
}

/// Says whether ball `mover` of `balls` can roll this far along `direction` and meet no solid block, and no ball but
/// `ignored`.
bool isWayClear(const Neighbourhood& nearby, const Balls& balls, int mover, int ignored, QPointF direction,
                double length);

} // namespace triptych::ultrapool
