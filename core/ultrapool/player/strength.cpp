#include "core/ultrapool/player/strength.h"

#include "core/text/tr.h"

namespace triptych::ultrapool {

const PlayerTraits& traitsOf(Strength strength) {
    // The beginner looks at a few shots, and not at where they leave the balls. The good player, on whose games the
    // verdict rests, thinks only as much as lets Make It Fair answer within seconds. The expert's hand is no steadier
    // than that of the yardstick in the benchmarks, so it wins by judgement, and it thinks as much as lets 400 games
    // take under five seconds.
    static const std::array<PlayerTraits, kStrengths.size()> traits{{
        {.aimDegrees = 4, .speedShare = 0.12, .caution = 0, .ambition = 0, .rounds = {{8, 1}, {4, 3}}},
        {.aimDegrees = 1.5, .speedShare = 0.04, .caution = 0.6, .ambition = 0.3, .rounds = {{22, 1}, {6, 2}, {2, 6}}},
        {.aimDegrees = 0.8,
         .speedShare = 0.02,
         .caution = 0.8,
         .ambition = 0.4,
         .rounds = {{52, 1}, {16, 2}, {7, 4}, {3, 8}}},
    }};
    return traits[static_cast<size_t>(strength)];
}

QString keyOf(Strength strength) {
    return std::array{"beginner", "good", "expert"}[static_cast<size_t>(strength)];
}

QString nameOf(Strength strength) {
    return std::array{Tr::tr("Beginner"), Tr::tr("Good"), Tr::tr("Expert")}[static_cast<size_t>(strength)];
}

} // namespace triptych::ultrapool
