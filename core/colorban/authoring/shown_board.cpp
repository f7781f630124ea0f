#include "core/colorban/authoring/shown_board.h"

#include "core/colorban/authoring/board_rules.h"

namespace triptych::colorban {

ShownBoard ShownBoard::of(Board board) {
    Grid<quint8> inPlay = cellsInPlay(board);
    return {std::move(board), std::move(inPlay)};
}

ShownBoard ShownBoard::ofDrag(const Board& stored, const Cells& cells) {
    const auto hasWall = [](const Grid<Cell>& grid) { return std::ranges::any_of(grid.cells(), &Cell::hasBlackWall); };
    Board board{unpacked(cells)};
    board.walled = (stored.walled || !hasWall(stored.cells)) && hasWall(board.cells);
    return of(stored.reachIsInPlay ? playedAsInSokoban(std::move(board)) : std::move(board));
}

QRect ShownBoard::areaThatDiffers(const ShownBoard& other) const {
    if (board.walled != other.board.walled || board.cells.size() != other.board.cells.size())
        return {};
    // A wall decides what is in play along its whole row.
    const QRect changed = changedArea(packed(other.board.cells), packed(board.cells));
    return {0, changed.top(), board.cells.width(), changed.height()};
}

} // namespace triptych::colorban
