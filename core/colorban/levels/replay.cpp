#include "core/colorban/levels/replay.h"

#include "core/text/tr.h"

namespace triptych::colorban {

Replay replay(const Board& board, const Game& game, QByteArrayView moves, bool sokobanForms) {
    const ReadMoves read = readMoves(moves, moversOf(board), sokobanForms);
    Replay result{Play(board, game)};
    if (!result.play.replay(read.moves))
        result.stoppage = explain(result.play.engine().refusal());
    else if (!read.whole)
        result.stoppage = Tr::tr("It cannot be read, or its hero is not on the board.");
    return result;
}

} // namespace triptych::colorban
