#include "core/colorban/rules/floor_plan.h"

#include "core/colorban/rules/move.h"

namespace triptych::colorban {
namespace {

struct FloorRoom {
    std::vector<QPoint> cells;
    bool isClosed = true;
};

bool holdsPlayer(Cell cell) {
    return cell.mover() && cell.mover()->race == Race::Hero;
}

/// Floods from `start`, and marks what it takes in `seen`. With `homeBoxesClose`, a box on a goal is the room's edge,
/// as in the levels that use such boxes for walls.
FloorRoom roomAt(const Grid<Cell>& cells, QPoint start, Grid<quint8>& seen, bool homeBoxesClose) {
    FloorRoom room{{start}};
    seen[start] = 1;
    for (size_t next = 0; next < room.cells.size(); ++next) {
        const QPoint point = room.cells[next];
        if (homeBoxesClose && cells[point] == Cell().with({Race::Target}).with({Race::Box}))
            continue;
        for (const Direction direction : kDirections) {
            const QPoint beside = point + stepOf(direction);
            if (!cells.contains(beside))
                room.isClosed = false;
            else if (!cells[beside].hasBlackWall() && std::exchange(seen[beside], 1) == 0)
                room.cells.push_back(beside);
        }
    }
    return room;
}

/// Returns the cells of an open room that have a piece, or a wall both to the left and to the right, or both above and
/// below.
std::vector<QPoint> withinWalls(const Grid<Cell>& cells, std::vector<QPoint> room) {
    std::vector<QRect> rows(cells.height());
    std::vector<QRect> columns(cells.width());
    forEachPoint(cells.bounds(), [&](QPoint point) {
        if (cells[point].hasBlackWall()) {
            rows[point.y()] |= QRect(point, point);
            columns[point.x()] |= QRect(point, point);
        }
    });
    if (std::ranges::all_of(rows, &QRect::isNull))
        return room;
    std::erase_if(room, [&](QPoint point) {
        return cells[point].pieces().isEmpty() && !rows[point.y()].contains(point) &&
               !columns[point.x()].contains(point);
    });
    return room;
}

std::vector<QPoint> floorOfOpenRoom(const Grid<Cell>& cells, FloorRoom room) {
    const auto player = std::ranges::find_if(room.cells, [&](QPoint point) { return holdsPlayer(cells[point]); });
    if (player == room.cells.end())
        return {};
    Grid<quint8> seen(cells.size());
    FloorRoom inner = roomAt(cells, *player, seen, true);
    return inner.isClosed ? std::move(inner.cells) : withinWalls(cells, std::move(room.cells));
}

} // namespace

Grid<Plot> floorPlanOf(const Grid<Cell>& cells) {
    const bool hasPlayer = std::ranges::any_of(cells.cells(), holdsPlayer);
    const auto holdsPiece = [&](QPoint point) { return !cells[point].pieces().isEmpty(); };
    Grid<Plot> plan(cells.size(), Plot::Outside);
    Grid<quint8> seen(cells.size());
    forEachPoint(cells.bounds(), [&](QPoint point) {
        if (cells[point].hasBlackWall())
            plan[point] = Plot::Wall;
        if (cells[point].hasBlackWall() || seen[point] != 0)
            return;
        FloorRoom room = roomAt(cells, point, seen, false);
        if (room.isClosed && hasPlayer && std::ranges::none_of(room.cells, holdsPiece))
            return;
        for (const QPoint cell : room.isClosed ? std::move(room.cells) : floorOfOpenRoom(cells, std::move(room)))
            plan[cell] = Plot::Floor;
    });
    return plan;
}

} // namespace triptych::colorban
