#include "core/colorban/progress/new_start.h"

#include "core/colorban/authoring/edit_sequence.h"
#include "core/colorban/levels/replay.h"
#include "core/colorban/progress/solution_exchange.h"
#include "core/colorban/writer/note_edits.h"

namespace triptych::colorban {

Result<Edits> newStart(const CollectionSnapshot& snapshot, int index, const Result<Edits>& ofBoard,
                       const std::optional<Play>& solution) {
    EditSequence sequence(snapshot);
    sequence.apply(ofBoard);
    const Level before = snapshot.level(index);
    const Level after = sequence.snapshot().level(index);
    const std::vector<Playpath> playpaths = sequence.collection().map(index).playpaths;
    for (int number = static_cast<int>(playpaths.size()) - 1; number >= 0; --number) {
        const auto wins = [&](const Level& level) {
            const Replay played = replay(level.board, level.game, playpaths[number].moves, true);
            return played.isComplete() && played.play.isWon() && !played.play.moves().empty();
        };
        if (wins(before) && !wins(after))
            sequence.apply(removePlaypath(sequence.collection(), index, number));
    }
    if (solution && !solution->moves().empty() &&
        moversOf(after.board).size() == solution->engine().positions().size()) {
        const Win win{movesText(*solution, moversOf(after.board))};
        sequence.apply(storeWins(sequence.snapshot(), index, {win, win}));
    }
    return sequence.edits();
}

} // namespace triptych::colorban
