#include "tests/benchmarks/selfplay/duel.h"

#include "core/ultrapool/play/simulation.h"
#include "core/ultrapool/player/computer_player.h"
#include "core/ultrapool/selfplay/computer_game.h"
#include "core/work/parallel.h"

namespace triptych::ultrapool {

WinCounts duel(const std::vector<SharedTableLayout>& tables, int pairs, const PlayerTraits& traits,
               YardstickPlayer yardstick) {
    std::vector<int> winners(tables.size() * pairs * 2);
    inParallel(static_cast<int>(winners.size()), 2, [&](int game) {
        const SharedTableLayout& layout = tables[game / 2 % tables.size()];
        const auto isComputer = [game](int player) { return player % 2 == game % 2; };
        QRandomGenerator random(game);
        GamePosition position = GamePosition::opening(*layout);
        while (!position.isOver() && position.turnsWithoutLoss < kMostTurnsWithoutLoss) {
            const Shot shot = isComputer(position.turn) ? computerShot(traits, *layout, position, {}, random)
                                                        : yardstick.choose(layout, position, {}, random);
            Simulation simulation(layout, position.balls, shot, {});
            simulation.finish();
            position = position.after(simulation.balls());
        }
        winners[game] = position.winner() == 0 ? 0 : isComputer(position.winner()) ? 1 : 2;
        return true;
    });
    WinCounts counts;
    for (const int winner : winners)
        counts.add(winner);
    return counts;
}

} // namespace triptych::ultrapool
