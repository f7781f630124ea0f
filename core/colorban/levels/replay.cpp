#include "core/colorban/levels/replay.h"

#include "core/colorban/sokoban/run_length.h"
#include "core/text/limits.h"
#include "core/text/tr.h"

namespace triptych::colorban {

Replay replay(const Board& board, const Game& game, QByteArrayView moves, bool sokobanForms, Words words) {
    const ReadMoves read = readMoves(moves, moversOf(board), sokobanForms);
    Replay result{Play(board, game)};
    result.isPastLimit = !read.whole && sokobanForms && expandRuns(moves) == tl::unexpected(RunFault::TooLarge);
    if (!result.play.replay(read.moves) && !result.isPastLimit)
        result.stoppage = words.explain(result.play.engine().refusal());
    else if (result.isPastLimit)
        result.stoppage = Tr::tr("Its run lengths nest over %1 deep, or grow over %2 times or by over %L3 moves.")
                              .arg(limits::kNesting)
                              .arg(limits::kExpansion)
                              .arg(kMostRunGrowth);
    else if (!read.whole)
        result.stoppage = words.say(Tr::tr("It cannot be read, or its hero is not on the board."),
                                    Tr::tr("It cannot be read, or the level has no player."));
    return result;
}

} // namespace triptych::colorban
