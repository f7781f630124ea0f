#include "core/colorban/rules/board.h"

#include "core/colorban/rules/move.h"

#include <algorithm>

namespace triptych::colorban {

Grid<quint8> cellsInPlay(const Board& board) {
    Grid<quint8> inPlay = board.reachIsInPlay ? cellsInReach(board.cells) : Grid<quint8>(board.cells.size());
    for (int y = 0; y < board.cells.height(); ++y) {
        const std::span<const Cell> row = board.cells.row(y);
        int begin = 0;
        int end = board.cells.width();
        while (board.walled && begin < end && !row[begin].hasBlackWall())
            ++begin;
        while (board.walled && begin < end && !row[end - 1].hasBlackWall())
            --end;
        for (int x = begin; x < end; ++x)
            inPlay[{x, y}] = row[x].exists() && !row[x].hasBlackWall() ? 1 : 0;
    }
    return inPlay;
}

Grid<quint8> cellsInReach(const Grid<Cell>& cells) {
    Grid<quint8> reached(cells.size());
    std::vector<QPoint> pending;
    const auto enter = [&](QPoint point) {
        const Cell cell = cells.valueOr(point, Cell::missing());
        if (cell.exists() && !cell.hasBlackWall() && std::exchange(reached[point], 1) == 0)
            pending.push_back(point);
    };
    forEachPoint(cells.bounds(), [&](QPoint point) {
        if (cells[point].mover().value_or(kBlackGround).race == Race::Hero)
            enter(point);
    });
    while (!pending.empty()) {
        const QPoint from = pending.back();
        pending.pop_back();
        for (const Direction direction : kDirections)
            enter(from + stepOf(direction));
    }
    return reached;
}

Board playedAsInSokoban(Board board) {
    board.reachIsInPlay = false;
    board.reachIsInPlay =
        !std::ranges::equal(cellsInReach(board.cells).cells(), cellsInPlay(board).cells(), std::less_equal());
    return board;
}

std::vector<Mover> moversOf(const Board& board) {
    std::vector<Mover> movers;
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        if (const std::optional<Breed> breed = board.cells[point].mover())
            movers.push_back({*breed, point});
    });
    return movers;
}

int rowLength(const Grid<Cell>& cells, int y) {
    int length = cells.width();
    while (length > 0 && !cells[{length - 1, y}].exists())
        --length;
    return length;
}

Grid<quint32> packed(const Grid<Cell>& cells) {
    Grid<quint32> bits(cells.size());
    forEachPoint(cells.bounds(), [&](QPoint point) { bits[point] = cells[point].bits(); });
    return bits;
}

Grid<Cell> unpacked(const Grid<quint32>& bits) {
    Grid<Cell> cells(bits.size());
    forEachPoint(bits.bounds(), [&](QPoint point) { cells[point] = Cell::fromBits(bits[point]); });
    return cells;
}

} // namespace triptych::colorban
