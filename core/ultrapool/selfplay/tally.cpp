#include "core/ultrapool/selfplay/tally.h"

#include <cmath>

namespace triptych::ultrapool {

Rate Rate::of(int hits, int tries) {
    if (tries == 0)
        return {};
    constexpr double kZ = 1.96;
    const double share = static_cast<double>(hits) / tries;
    const double weight = kZ * kZ / tries;
    const double middle = (share + weight / 2) / (1 + weight);
    const double half = kZ * std::sqrt((share * (1 - share) + weight / 4) / tries) / (1 + weight);
    return {share, std::clamp(middle - half, 0.0, share), std::clamp(middle + half, share, 1.0)};
}

Tally::Tally(const TableLayout& layout, std::vector<int> playing)
    : players(std::move(playing)), touches(layout.blocks().size()), heat(layout.size()) {}

void Tally::add(const Tally& more) {
    games += more.games;
    draws += more.draws;
    unfinished += more.unfinished;
    turnsOfFinished += more.turnsOfFinished;
    turnedGames += more.turnedGames;
    openerWins += more.openerWins;
    turnedDecided += more.turnedDecided;
    std::ranges::transform(wins, more.wins, wins.begin(), std::plus());
    std::ranges::transform(turnedWins, more.turnedWins, turnedWins.begin(), std::plus());
    std::ranges::transform(touches, more.touches, touches.begin(), std::plus());
    forEachPoint(heat.bounds(), [&](QPoint cell) { heat[cell] += more.heat[cell]; });
}

double Tally::meanTurns() const {
    return games > unfinished ? static_cast<double>(turnsOfFinished) / (games - unfinished) : 0;
}

} // namespace triptych::ultrapool
