#include "core/ultrapool/player/shot_ideas.h"

#include "core/ultrapool/player/pot_geometry.h"

#include <numbers>

namespace triptych::ultrapool {
namespace {

/// Of all ideas, up to these shares are pots and safeties. Of the rest, one in three is blind, and the others are hits.
constexpr double kPotShare = 0.5;
constexpr double kSafetyShare = 0.15;
/// A pot with something in its way is still thought of, when there is little else, since it may go in off it.
constexpr double kPromiseIfBlocked = 0.05;
/// A soft pot gives its target this much more than the way to the pocket, to allow for a weak hit.
constexpr double kSpareReachShare = 1.3;
constexpr double kSpareReachCells = 2;
/// A safety rolls its ball up to this many cells.
constexpr double kLongestSafety = 6;

struct PotIdea {
    int cue = 0;
    int target = 0;
    PocketLine line;
    Pot pot;
    double promise = 0;
};

double between(double least, double most, QRandomGenerator& random) {
    return least + random.bounded(most - least);
}

QPointF anyDirection(QRandomGenerator& random) {
    const double angle = random.bounded(2 * std::numbers::pi);
    return {std::cos(angle), std::sin(angle)};
}

/// Returns the most promising pots, the best first.
std::vector<PotIdea> bestPots(const Neighbourhood& nearby, size_t count, QRandomGenerator& random) {
    std::vector<PotIdea> pots;
    for (int target = nearby.ownCount; target < std::ssize(nearby.balls); ++target) {
        for (const ShapedBlock& pocket : nearby.pockets()) {
            const PocketLine line = lineTo(pocket.shape.core, nearby.balls[target]);
            for (int cue = 0; cue < nearby.ownCount; ++cue) {
                if (const std::optional<Pot> pot = potAlong(line, nearby.balls[cue], nearby.balls[target]))
                    pots.push_back({cue, target, line, *pot, pot->tolerance * between(0.85, 1.15, random)});
            }
        }
    }
    std::ranges::sort(pots, std::greater(), &PotIdea::promise);
    // Looking for what is in the way costs most, so it ends once enough clear pots are known.
    size_t clear = 0;
    auto idea = pots.begin();
    for (; idea != pots.end() && clear < count; ++idea) {
        if (isWayClear(nearby, nearby.balls, idea->cue, idea->target, idea->pot.aim, idea->pot.approach) &&
            isWayClear(nearby, nearby.balls, idea->target, idea->cue, idea->line.direction, idea->line.length))
            ++clear;
        else
            idea->promise *= kPromiseIfBlocked;
    }
    std::ranges::sort(pots.begin(), idea, std::greater(), &PotIdea::promise);
    pots.resize(std::min(pots.size(), count));
    return pots;
}

/// Returns the least speed at which the pot surely reaches its pocket.
double softSpeed(const PotIdea& idea, const Neighbourhood& nearby, const Constants& constants) {
    const double cueMass = nearby.balls[idea.cue].mass();
    const double handedOver = idea.pot.cut * 2 * cueMass / (cueMass + nearby.balls[idea.target].mass());
    const double atHit = constants.speedToReach(idea.line.length * kSpareReachShare + kSpareReachCells) / handedOver;
    return constants.speedToReach(constants.reach(atHit) + idea.pot.approach);
}

/// Returns a hard, nearly full hit, which stops the player's ball and sends the rival's round the table.
Shot hardHit(const Neighbourhood& nearby, const Constants& constants, QRandomGenerator& random) {
    const auto anyPair = [&] {
        return std::pair(random.bounded(nearby.ownCount),
                         random.bounded(nearby.ownCount, static_cast<int>(nearby.balls.size())));
    };
    const auto wayOf = [&](std::pair<int, int> pair) {
        return nearby.balls[pair.second].position - nearby.balls[pair.first].position;
    };
    // Of two pairs the closer one is taken, because it is hit more surely.
    const auto [cue, target] =
        std::ranges::min({anyPair(), anyPair()}, {}, [&](auto pair) { return lengthOf(wayOf(pair)); });
    const QPointF full = wayOf({cue, target});
    const QPointF aim =
        full + QPointF(-full.y(), full.x()) / std::max(lengthOf(full), kStartRadius) * between(-0.45, 0.45, random);
    const double speed = constants.topSpeed * between(0.6, 1, random);
    return {cue, aim.isNull() ? anyDirection(random) * speed : aim / lengthOf(aim) * speed};
}

} // namespace

std::vector<ShotIdea> shotIdeas(const Neighbourhood& nearby, const Constants& constants, int count,
                                QRandomGenerator& random) {
    std::vector<ShotIdea> ideas;
    // Each pot is tried softly, which keeps the player's own ball safe, and hard, which gives a miss a second chance.
    for (const PotIdea& idea : bestPots(nearby, qRound(count * kPotShare / 2), random)) {
        const double soft = softSpeed(idea, nearby, constants);
        const double hard = soft + (constants.topSpeed - soft) * between(0.2, 1, random);
        ideas.push_back({{idea.cue, idea.pot.aim * soft}});
        ideas.push_back({{idea.cue, idea.pot.aim * hard}});
    }
    for (int safety = 0; safety < std::max(1, qRound(count * kSafetyShare)); ++safety) {
        // The first is a mere touch, so that the player always has a shot that loses nothing.
        const double speed =
            constants.speedToReach(safety == 0 ? kStartRadius / 2 : between(1, kLongestSafety, random));
        const int ball = random.bounded(nearby.ownCount);
        ideas.push_back({{ball, anyDirection(random) * speed}, true});
    }
    while (std::ssize(ideas) < count) {
        if (ideas.size() % 3 != 0 && nearby.ownCount < std::ssize(nearby.balls)) {
            ideas.push_back({hardHit(nearby, constants, random)});
        } else {
            const double speed = constants.topSpeed * between(0.25, 1, random);
            const int ball = random.bounded(nearby.ownCount);
            ideas.push_back({{ball, anyDirection(random) * speed}});
        }
    }
    return ideas;
}

} // namespace triptych::ultrapool
