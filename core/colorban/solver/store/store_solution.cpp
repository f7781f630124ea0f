#include "core/colorban/solver/store/store_solution.h"

#include "core/colorban/levels/replay.h"
#include "core/colorban/writer/note_edits.h"

namespace triptych::colorban {
namespace {

bool isAsGood(const Playpath& stored, const Replay& played, const Solution& solution) {
    if (!played.isComplete() || !played.play.isWon())
        return false;
    const Counts counts = played.play.counts();
    if (solution.optimal == Metric::Pushes)
        return counts.interactions <= solution.counts.interactions;
    // The proof is worth storing too, but only a directive can say that a playpath has one.
    const bool lacksProof =
        solution.optimal == Metric::Moves && !stored.bare && !(stored.claim && stored.claim->optimal);
    return counts.moves <= solution.counts.moves && !lacksProof;
}

} // namespace

Edits storeSolution(const CollectionSnapshot& snapshot, int index, const Solution& solution) {
    if (solution.moves.empty())
        return {};
    const Map& map = snapshot.collection().map(index);
    const Level level = snapshot.level(index);
    for (const Playpath& stored : map.playpaths) {
        if (!stored.isReversed() &&
            isAsGood(stored, replay(level.board, level.game, stored.moves, map.isPlain()), solution))
            return {};
    }
    Play play(level.board, level.game);
    if (!play.replay(solution.moves) || !play.isWon())
        return {};
    const NewPlaypath playpath{.moves = movesText(play, moversOf(level.board)),
                               .counts = play.counts(),
                               .optimal = solution.optimal == Metric::Moves};
    return setPlaypath(snapshot.collection(), index, int(map.playpaths.size()), playpath);
}

} // namespace triptych::colorban
