#include "core/colorban/writer/turned_board.h"

namespace triptych::colorban {
namespace {

void addWall(TurnedBoard& turned, QPoint point) {
    Cell& cell = turned.board.cells[point];
    turned.addedWalls += cell.hasBlackWall() ? 0 : 1;
    cell = cell.with(kBlackWall);
}

/// Walls in what is in play, and walls over what would come into play.
void fenceRow(TurnedBoard& turned, const Grid<quint8>& inPlay, int y) {
    const Grid<Cell>& cells = turned.board.cells;
    const auto needsFence = [&](int x) { return inPlay[{x, y}] != 0 || cells[{x, y}].hasBlackWall(); };
    int first = 0;
    int last = rowLength(cells, y) - 1;
    while (turned.board.walled && first <= last && !needsFence(first))
        ++first;
    while (turned.board.walled && first <= last && !needsFence(last))
        --last;
    if (turned.board.walled && first <= last) {
        first -= inPlay[{first, y}];
        last += inPlay[{last, y}];
    }
    // Each row has a first cell, and without `#` that cell is in play.
    for (int x = first; x <= (turned.board.walled ? last : std::max(last, 0)); ++x) {
        if (inPlay[{x, y}] == 0)
            addWall(turned, {x, y});
    }
}

bool hasRowEndingInFloor(const Grid<Cell>& cells) {
    for (int y = 0; y < cells.height(); ++y) {
        if (const int length = rowLength(cells, y); length > 1 && cells[{length - 1, y}] == Cell())
            return true;
    }
    return false;
}

/// Without this, the floor before a row's first wall would come to trail behind its last.
void trimRow(Grid<Cell>& cells, int y) {
    for (int x = cells.width() - 1; x > 0 && (cells[{x, y}] == Cell() || !cells[{x, y}].exists()); --x)
        cells[{x, y}] = Cell::missing();
}

} // namespace

Grid<Cell> turnedCells(const Grid<Cell>& cells, Transform transform) {
    Grid<Cell> turned = transformed(cells, transform);
    const bool trim = !hasRowEndingInFloor(cells);
    for (int y = 0; trim && y < turned.height(); ++y)
        trimRow(turned, y);
    return turned;
}

TurnedBoard turnedBoard(const Board& board, Transform transform) {
    Grid<quint8> inPlay = transformed(cellsInPlay(board), transform);
    QRect frame = inPlay.bounds();
    for (int y = 0; board.walled && y < inPlay.height(); ++y) {
        frame.setLeft(std::min(frame.left(), -inPlay.row(y).front()));
        frame.setRight(std::max(frame.right(), inPlay.width() - 1 + inPlay.row(y).back()));
    }
    inPlay = inPlay.reframed(frame);
    TurnedBoard turned{{transformed(board.cells, transform).reframed(frame, Cell::missing()), board.walled},
                       -frame.topLeft()};

    const bool trim = board.walled && !hasRowEndingInFloor(board.cells);
    Grid<Cell>& cells = turned.board.cells;
    for (int y = 0; y < cells.height(); ++y) {
        fenceRow(turned, inPlay, y);
        if (trim)
            trimRow(cells, y);
    }
    return turned;
}

} // namespace triptych::colorban
