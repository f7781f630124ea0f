#include "core/colorban/generator/breeding/room.h"

#include "core/colorban/rules/move.h"

#include <algorithm>

namespace triptych::colorban::generator {
namespace {

/// Returns the marked cells that hang together with `start`, and clears their marks.
std::vector<QPoint> takeArea(Grid<quint8>& marks, QPoint start) {
    std::vector<QPoint> area;
    const auto take = [&](QPoint point) {
        if (marks.contains(point) && std::exchange(marks[point], 0) != 0)
            area.push_back(point);
    };
    take(start);
    for (size_t next = 0; next < area.size(); ++next) { // NOLINT(modernize-loop-convert): the list grows
        for (const Direction direction : kDirections)
            take(area[next] + stepOf(direction));
    }
    return area;
}

} // namespace

bool holdsTarget(Cell cell) {
    return cell.fixture() && cell.fixture()->isTarget();
}

std::vector<QPoint> floorOf(const Room& room) {
    std::vector<QPoint> floor;
    floor.reserve(room.cells().size());
    forEachPoint(room.bounds(), [&](QPoint point) {
        if (!room[point].hasBlackWall())
            floor.push_back(point);
    });
    return floor;
}

bool wallUpPockets(Room& room) {
    const std::vector<QPoint> floor = floorOf(room);
    if (floor.empty())
        return false;
    Grid<quint8> cutOff(room.size());
    for (const QPoint point : floor)
        cutOff[point] = 1;
    const auto target = std::ranges::find_if(floor, [&](QPoint point) { return holdsTarget(room[point]); });
    takeArea(cutOff, target == floor.end() ? floor.front() : *target);
    for (const QPoint point : floor) {
        if (cutOff[point] != 0 && holdsTarget(std::exchange(room[point], Cell::wall())))
            return false;
    }
    return true;
}

std::optional<Board> withPieces(const Room& room, const PieceSet& pieces) {
    const std::vector<QPoint> floor = floorOf(room);
    if (floor.size() <= pieces.heroes.size() + pieces.boxes.size())
        return std::nullopt;
    Board board{room};
    auto point = floor.begin();
    for (const std::vector<Breed>* movers : {&pieces.heroes, &pieces.boxes}) {
        for (const Breed mover : *movers) {
            board.cells[*point] = room[*point].with(mover);
            ++point;
        }
    }
    return board;
}

std::vector<QPoint> mainAreaOf(const Board& board) {
    Grid<quint8> marks = cellsInPlay(board);
    std::vector<QPoint> area;
    for (const Mover& mover : moversOf(board)) {
        if (mover.breed.race == Race::Hero && area.empty())
            area = takeArea(marks, mover.place);
    }
    if (area.empty()) {
        forEachPoint(marks.bounds(), [&](QPoint point) {
            if (std::vector<QPoint> other = takeArea(marks, point); other.size() > area.size())
                area = std::move(other);
        });
    }
    return area;
}

Room roomOf(const Board& board) {
    const std::vector<QPoint> area = mainAreaOf(board);
    QRect bounds;
    for (const QPoint point : area)
        bounds |= QRect(point, point);
    bounds.adjust(-1, -1, 1, 1);
    Room room(bounds.size(), Cell::wall());
    for (const QPoint point : area) {
        const Cell cell = board.cells[point].without(Layer::Mover);
        room[point - bounds.topLeft()] = holdsTarget(cell) ? cell.without(Layer::Fixture) : cell;
    }
    return room;
}

Board croppedToFloor(const Board& board) {
    QRect bounds;
    for (const QPoint point : floorOf(board.cells))
        bounds |= QRect(point, point);
    return {board.cells.reframed(bounds.adjusted(-1, -1, 1, 1), Cell::wall())};
}

} // namespace triptych::colorban::generator
