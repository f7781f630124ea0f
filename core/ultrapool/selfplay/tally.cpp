#include "core/ultrapool/selfplay/tally.h"

namespace triptych::ultrapool {

Tally::Tally(const TableLayout& layout, const GamePosition& opening, Strength playedAt)
    : players(opening.players()), strength(playedAt), lostEarly(opening.balls.size()), touches(layout.blocks().size()) {
    for (const BallState& ball : opening.balls)
        balls.push_back({ball.player, ball.home});
    for (const int player : players)
        heat[player] = Grid<quint32>(layout.size());
}

void Tally::addAsPlayed(const GameRecord& game, int number) {
    asPlayed.add(game.winner);
    if (game.ended)
        endings.push_back({number, game.winner, static_cast<int>(game.shots.size())});
    else
        ++unfinished;
    for (const int ball : game.lostEarly)
        ++lostEarly[ball];
    losses += game.losses;
    ownLosses += game.ownLosses;
    addTracks(game);
}

void Tally::addTurned(const GameRecord& game) {
    turned.add(game.winner);
    openerWins += game.winner == game.opener ? 1 : 0;
    addTracks(game);
}

void Tally::addTracks(const GameRecord& game) {
    for (const int block : game.touches)
        ++touches[block];
    for (const Ball& visit : game.visits) {
        if (heat[visit.player].contains(visit.cell))
            ++heat[visit.player][visit.cell];
    }
}

const WinCounts& Tally::at(Strength wanted) const {
    return wanted == strength ? asPlayed : atOtherStrengths[static_cast<size_t>(wanted)];
}

double Tally::meanTurns() const {
    qint64 turns = 0;
    for (const Ending& ending : endings)
        turns += ending.turns;
    return endings.empty() ? 0 : static_cast<double>(turns) / static_cast<double>(endings.size());
}

int Tally::typicalGame() const {
    if (endings.empty())
        return 0;
    const int winner = std::ranges::max(endings, {}, [this](const Ending& ending) {
                           return std::pair(ending.winner > 0 ? asPlayed.wins[ending.winner] : 0, -ending.winner);
                       }).winner;
    std::vector<Ending> won;
    std::ranges::copy_if(endings, std::back_inserter(won),
                         [&](const Ending& ending) { return ending.winner == winner; });
    std::ranges::sort(won, {}, [](const Ending& ending) { return std::pair(ending.turns, ending.number); });
    return won[won.size() / 2].number;
}

std::vector<int> Tally::untouchedBlocks() const {
    std::vector<int> blocks;
    for (int block = 0; block < std::ssize(touches); ++block) {
        if (touches[block] == 0)
            blocks.push_back(block);
    }
    return blocks;
}

} // namespace triptych::ultrapool
