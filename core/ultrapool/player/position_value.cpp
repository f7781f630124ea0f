#include "core/ultrapool/player/position_value.h"

#include "core/ultrapool/player/pot_geometry.h"

#include <ranges>

namespace triptych::ultrapool {
namespace {

/// A draw is worth less than the half of a win that it stands for, so that the player does not settle for one.
constexpr double kWorthOfDraw = 0.3;

/// The easiest pot that one side has.
struct Opening {
    /// A pot that allows less error than this, a tenth of a degree, is no threat.
    double tolerance = 0.002;
    int victim = 0; ///< the player whose ball it would sink
};

/// Returns about the chance that a normal error of `aimRadians` stays within the tolerance.
double chanceWithin(double tolerance, double aimRadians) {
    return tolerance / std::sqrt(tolerance * tolerance + 1.1 * aimRadians * aimRadians);
}

/// Finds the easiest pot of one of the player's balls by a rival's if `byRivals`, and else the other way round.
Opening easiestPot(const Neighbourhood& nearby, const Balls& balls, bool byRivals) {
    const auto own = std::views::iota(0, nearby.ownCount);
    const auto rivals = std::views::iota(nearby.ownCount, static_cast<int>(balls.size()));
    Opening best;
    for (const int target : byRivals ? own : rivals) {
        if (balls[target].pocketed)
            continue;
        for (const ShapedBlock& pocket : nearby.pockets()) {
            const PocketLine line = lineTo(pocket.shape.core, balls[target]);
            for (const int cue : byRivals ? rivals : own) {
                const std::optional<Pot> pot =
                    balls[cue].pocketed ? std::nullopt : potAlong(line, balls[cue], balls[target], best.tolerance);
                if (pot && pot->tolerance > best.tolerance &&
                    isWayClear(nearby, balls, cue, target, pot->aim, pot->approach) &&
                    isWayClear(nearby, balls, target, cue, line.direction, line.length))
                    best = {pot->tolerance, balls[target].player};
            }
        }
    }
    return best;
}

} // namespace

double chanceByCounts(const ByPlayer<int>& ballsLeft, int player) {
    // With the power 2.5, two balls beat one in 85 games of 100, and four beat three in 67.
    const auto weight = [](double balls) { return balls * balls * std::sqrt(balls); };
    double all = 0;
    for (const int balls : ballsLeft)
        all += balls > 0 ? weight(balls) : 0;
    return all > 0 ? weight(ballsLeft[player]) / all : 0;
}

double positionValue(const Neighbourhood& nearby, const Balls& balls, double aimRadians, double caution,
                     double ambition) {
    ByPlayer<int> left = nearby.ballsLeft;
    for (const BallState& ball : balls)
        left[ball.player] -= ball.pocketed ? 1 : 0;
    const auto rivals =
        std::ranges::count_if(left, [](int count) { return count > 0; }) - (left[nearby.player] > 0 ? 1 : 0);
    if (left[nearby.player] == 0)
        return rivals == 0 ? kWorthOfDraw : 0;
    double value = chanceByCounts(left, nearby.player);
    const auto weigh = [&](bool byRivals, double weight) {
        const Opening opening = weight > 0 && rivals > 0 ? easiestPot(nearby, balls, byRivals) : Opening();
        if (opening.victim == 0)
            return;
        ByPlayer<int> then = left;
        --then[opening.victim];
        value += weight * chanceWithin(opening.tolerance, aimRadians) * (chanceByCounts(then, nearby.player) - value);
    };
    // The rivals shoot first, so their chance takes away from whatever the player's own has added.
    weigh(false, ambition);
    weigh(true, caution);
    return value;
}

} // namespace triptych::ultrapool
