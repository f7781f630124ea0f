#include "core/colorban/library/level_facts.h"

#include "core/colorban/levels/replay.h"
#include "core/colorban/writer/board_edits.h"

namespace triptych::colorban {

std::vector<StoredSolution> storedSolutions(const CollectionSnapshot& snapshot, int index, const Level& level) {
    std::vector<StoredSolution> solutions;
    const std::vector<Playpath> playpaths = snapshot.playpaths(index);
    for (int number = 0; number < std::ssize(playpaths) && level.fault().isEmpty(); ++number) {
        const Replay played = replay(level.board, level.game, playpaths[number].moves, true);
        if (played.isComplete() && played.play.isWon())
            solutions.push_back({number, figuresOf(played.play), played.play.moves()});
    }
    return solutions;
}

LevelFacts factsOf(const CollectionSnapshot& snapshot, int index) {
    const Level level = snapshot.level(index);
    const auto hasBox = [](Cell cell) { return cell.mover().value_or(kBlackWall).race == Race::Box; };
    LevelFacts facts{.size = usedArea(level.board.cells).size(),
                     .boxes = static_cast<int>(std::ranges::count_if(level.board.cells.cells(), hasBox)),
                     .identity = identityOf(level)};
    for (const StoredSolution& solution : storedSolutions(snapshot, index, level)) {
        if (!facts.fewestMoves || solution.figures.hasFewerMovesThan(*facts.fewestMoves))
            facts.fewestMoves = solution.figures;
        if (!facts.fewestPushes || solution.figures.hasFewerPushesThan(*facts.fewestPushes))
            facts.fewestPushes = solution.figures;
    }
    return facts;
}

LevelIdentity identityOf(const Level& level) {
    return level.fault().isEmpty() ? identityOf(level.board, level.game) : LevelIdentity();
}

} // namespace triptych::colorban
