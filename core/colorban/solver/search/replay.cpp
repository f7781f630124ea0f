#include "core/colorban/solver/search/replay.h"

namespace triptych::colorban::solver {
namespace {

bool tryMove(Engine& engine, Move move) {
    return move.hero >= 0 && move.hero < engine.moverCount() && engine.breedOf(move.hero).race == Race::Hero &&
           engine.move(move);
}

} // namespace

std::vector<Move> movesOf(Engine engine, std::span<const CellMove> cellMoves) {
    std::vector<Move> moves;
    for (const CellMove& cellMove : cellMoves) {
        const Move move{engine.moverAt(cellMove.cell), kDirections[cellMove.side]};
        if (!tryMove(engine, move))
            break;
        moves.push_back(move);
    }
    return moves;
}

std::optional<Counts> countsToWin(Engine engine, std::span<const Move> moves) {
    Counts counts;
    int lastMet = Engine::kNobody;
    for (; !engine.isWon(); ++counts.moves) {
        if (counts.moves == std::ssize(moves) || !tryMove(engine, moves[counts.moves]))
            return std::nullopt;
        if (engine.met() == Engine::kNobody)
            continue;
        ++counts.interactions;
        counts.changes += lastMet != Engine::kNobody && lastMet != engine.met();
        lastMet = engine.met();
    }
    return counts;
}

} // namespace triptych::colorban::solver
