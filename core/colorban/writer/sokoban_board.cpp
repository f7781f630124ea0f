#include "core/colorban/writer/sokoban_board.h"

#include "core/colorban/gamion/symbols.h"
#include "core/colorban/writer/board_edits.h"
#include "core/colorban/writer/map_edits.h"
#include "core/colorban/writer/row_writer.h"

#include <QSet>

namespace triptych::colorban {
namespace {

/// A room is at least one cell of floor with a wall on each side.
constexpr QSize kSmallestRoom(3, 3);

bool holdsPiece(Cell cell) {
    return cell.exists() && cell != Cell();
}

/// The first and the last column of something in a row.
struct Columns {
    int first = 0;
    int last = -1;
    bool isEmpty() const { return last < first; }
};

template <typename Value, typename Test>
Columns columnsWhere(std::span<const Value> row, const Test& test) {
    return {static_cast<int>(std::find_if(row.begin(), row.end(), test) - row.begin()),
            static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), test)) - 1};
}

/// Returns the places where row `y` needs a wall. They may lie one column outside the grid.
QVarLengthArray<QPoint, 2> missingEnds(const Grid<Cell>& cells, const Grid<quint8>& keepOpen, int y, bool hasWalls) {
    // Rows with no wall among them would be read as a ruler, or as a board that is not walled.
    const auto canEndRow = [&](int x) {
        return cells[{x, y}] == Cell::wall() || (hasWalls && spell(cells[{x, y}], RowStyle::Plain, true) == "*");
    };
    const Columns pieces = columnsWhere(cells.row(y), holdsPiece);
    const Columns open = columnsWhere(keepOpen.row(y), [](quint8 flag) { return flag != 0; });
    QVarLengthArray<QPoint, 2> ends;
    if (!pieces.isEmpty() && !canEndRow(pieces.first))
        ends.append({std::min(pieces.first, open.first) - 1, y});
    if (!pieces.isEmpty() && !canEndRow(pieces.last))
        ends.append({std::max(pieces.last, open.last) + 1, y});
    return ends;
}

SokobanBoard walledRoom(QSize size) {
    const Board room = emptyRoom(size.expandedTo(kSmallestRoom));
    return {room, {}, static_cast<int>(std::ranges::count(room.cells.cells(), Cell::wall()))};
}

} // namespace

bool hasOnlyPlainCells(const Grid<Cell>& cells) {
    QSet<quint32> known;
    return std::ranges::all_of(cells.cells(), [&](Cell cell) {
        if (!cell.exists() || known.contains(cell.bits()))
            return true;
        known.insert(cell.bits());
        return !spell(cell, RowStyle::Plain, true).isEmpty();
    });
}

SokobanBoard withReadableRows(const Grid<Cell>& cells, const Grid<quint8>& keepOpen) {
    const QRect used = usedArea(cells);
    if (used.isEmpty())
        return walledRoom(cells.size());
    const Grid<quint8> open = keepOpen.reframed(cells.bounds());
    const bool hasWalls = std::ranges::any_of(cells.cells(), &Cell::hasBlackWall);
    QRect frame(0, used.top(), cells.width(), used.height());
    std::vector<QPoint> walls;
    for (int y = used.top(); y <= used.bottom(); ++y) {
        for (const QPoint wall : missingEnds(cells, open, y, hasWalls)) {
            walls.push_back(wall);
            frame |= QRect(wall, QSize(1, 1));
        }
    }
    Board board{cells.reframed(frame, Cell::missing())};
    for (const QPoint wall : walls)
        board.cells[wall - frame.topLeft()] = Cell::wall();
    return {writable(board), -frame.topLeft(), static_cast<int>(walls.size())};
}

int wallNewRows(Grid<Cell>& cells, QRect oldRows) {
    oldRows &= cells.bounds();
    int added = 0;
    for (int y = 0; y < cells.height() && !oldRows.isEmpty(); ++y) {
        const int nearest = std::clamp(y, oldRows.top(), oldRows.bottom());
        const Columns sides = y == nearest ? Columns() : columnsWhere(cells.row(nearest), holdsPiece);
        for (int x = sides.first; x <= sides.last; ++x) {
            if (x == sides.first || x == sides.last || y == 0 || y == cells.height() - 1) {
                cells[{x, y}] = Cell::wall();
                ++added;
            }
        }
    }
    return added;
}

} // namespace triptych::colorban
