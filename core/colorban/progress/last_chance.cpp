#include "core/colorban/progress/last_chance.h"

namespace triptych::colorban {

LastChance lastChance(const Play& game, const SolveOptions& options, const std::stop_token& stop) {
    // A move that shifts only its hero can be walked back, so only the positions before the other moves are asked
    // about.
    std::vector<int> places;
    for (int move = 0; move < std::ssize(game.moves()); ++move) {
        if (game.stepsOfMove(move).size() > 1)
            places.push_back(move);
    }
    places.push_back(static_cast<int>(game.moves().size()));

    // All that follows a lost position is lost. The mistake is most often recent, so the strides back begin short.
    LastChance best{0, Verdict::Unsolvable};
    int open = -1;
    int lost = static_cast<int>(places.size());
    for (int stride = 1; lost - open > 1 && !stop.stop_requested(); stride *= 2) {
        const int asked = std::max(lost - stride, (open + lost) / 2);
        Play earlier = game;
        while (std::ssize(earlier.moves()) > places[asked])
            earlier.undo();
        if (const Verdict verdict = solve(earlier.engine(), options, stop).verdict; verdict == Verdict::Unsolvable) {
            lost = asked;
        } else {
            open = asked;
            best = {places[asked], verdict};
        }
    }
    return best;
}

} // namespace triptych::colorban
