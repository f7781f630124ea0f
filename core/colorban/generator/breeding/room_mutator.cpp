#include "core/colorban/generator/breeding/room_mutator.h"

#include "core/colorban/rules/move.h"

#include <algorithm>
#include <cmath>

namespace triptych::colorban::generator {
namespace {

/// Returns the size to breed in. Deep levels are tight, so more space than this only slows the search.
QSize frameFor(const RoomPlan& plan, int boxes, QRandomGenerator& random) {
    if (plan.drawn)
        return plan.drawn->size();
    const QSize largest = plan.size.shrunkBy({1, 1, 1, 1});
    const int area = 32 + 6 * boxes;
    int height = std::min(largest.height(), static_cast<int>(std::sqrt(area)));
    int width = std::min(largest.width(), area / height);
    height = std::min(largest.height(), area / width);
    // An axis may run through cells or between them, and the two give different rooms.
    constexpr int kNarrowest = 5;
    if (plan.symmetry != Symmetry::None) {
        width -= width > kNarrowest ? random.bounded(2) : 0;
        height -= height > kNarrowest ? random.bounded(2) : 0;
    }
    return QSize(width, height).grownBy({1, 1, 1, 1});
}

} // namespace

RoomMutator::RoomMutator(RoomPlan plan, PieceSet pieces, QRandomGenerator& random)
    : m_plan(std::move(plan)), m_pieces(std::move(pieces)), m_random(random),
      m_size(frameFor(m_plan, static_cast<int>(m_pieces.boxes.size()), random)) {}

QPoint RoomMutator::counterpart(QPoint point) const {
    const QPoint turned = QPoint(m_size.width() - 1, m_size.height() - 1) - point;
    switch (m_plan.symmetry) {
    case Symmetry::None: return point;
    case Symmetry::Mirror: return {turned.x(), point.y()};
    case Symmetry::HalfTurn: return turned;
    }
    return point;
}

// It changes the cell and its counterpart, unless one is on the edge or has a target.
bool RoomMutator::paint(Room& room, QPoint point, Cell cell) const {
    if (!inside().contains(point) || room[point] == cell || holdsTarget(room[point]) ||
        holdsTarget(room[counterpart(point)]))
        return false;
    room[point] = room[counterpart(point)] = cell;
    return true;
}

QPoint RoomMutator::pick(const std::vector<QPoint>& points) {
    return points[m_random.bounded(static_cast<int>(points.size()))];
}

QPoint RoomMutator::randomStep() {
    return stepOf(kDirections[m_random.bounded(4)]);
}

std::optional<Room> RoomMutator::firstRoom() {
    Room room = m_plan.drawn.value_or(Room(m_size, Cell::wall()));
    if (!m_plan.drawn) {
        // Blocks of 2 × 2 cells leave the hero space to get round a box.
        const int area = inside().width() * inside().height();
        const auto movers = static_cast<int>(m_pieces.boxes.size() + m_pieces.heroes.size());
        const int wanted = std::min({area, std::max(area * 4 / 5, movers + 1), 10 + 3 * movers});
        paint(room, inside().center(), Cell());
        for (std::vector<QPoint> floor = floorOf(room); std::ssize(floor) < wanted; floor = floorOf(room)) {
            const QPoint beside = pick(floor);
            const QPoint corner = beside + randomStep();
            const int across = m_random.bounded(2);
            const int down = m_random.bounded(2);
            forEachPoint(QRect(corner - QPoint(across, down), QSize(2, 2)),
                         [&](QPoint at) { paint(room, at, Cell()); });
        }
    }
    std::vector<QPoint> free = floorOf(room);
    const size_t floorCells = free.size();
    std::erase_if(free, [&](QPoint point) { return room[point].fixture().has_value(); });
    for (const Breed box : m_pieces.boxes) {
        if (free.empty())
            return std::nullopt;
        const QPoint point = pick(free);
        std::erase(free, point);
        room[point] = room[point].with(Breed::of(Race::Target, box.colour));
    }
    return wallUpPockets(room) && floorOf(room).size() == floorCells ? std::optional(room) : std::nullopt;
}

bool RoomMutator::openWall(Room& room) {
    const QPoint beside = pick(floorOf(room));
    const QPoint point = beside + randomStep();
    return room[point].hasBlackWall() && paint(room, point, Cell());
}

bool RoomMutator::moveWall(Room& room) {
    const QPoint to = pick(floorOf(room));
    const QPoint from = to + randomStep();
    return room[from].hasBlackWall() && inside().contains(from) && paint(room, to, Cell::wall()) &&
           paint(room, from, Cell());
}

bool RoomMutator::moveTarget(Room& room) {
    const std::vector<QPoint> floor = floorOf(room);
    std::vector<QPoint> targets = floor;
    std::erase_if(targets, [&](QPoint point) { return !holdsTarget(room[point]); });
    const QPoint from = pick(targets);
    // Half of the time it goes next to a target, since targets that lie together hinder each other.
    QPoint to = pick(m_random.bounded(2) == 0 ? floor : targets);
    if (holdsTarget(room[to]))
        to += randomStep();
    const std::optional<Breed> displaced = room[to].fixture();
    if (displaced == room[from].fixture() || (displaced && !displaced->isTarget()))
        return false;
    room[to] = room[to].with(*room[from].fixture());
    room[from] = displaced ? room[from].with(*displaced) : room[from].without(Layer::Fixture);
    return true;
}

// This changes no play, but lets the room grow on the side where it has met the edge.
bool RoomMutator::shift(Room& room) {
    const QPoint step = randomStep();
    const bool keepsSymmetry =
        m_plan.symmetry == Symmetry::None || (m_plan.symmetry == Symmetry::Mirror && step.x() == 0);
    if (keepsSymmetry && std::ranges::all_of(floorOf(room), [&](QPoint at) { return inside().contains(at + step); }))
        room = room.reframed(room.bounds().translated(-step), Cell::wall());
    return false;
}

bool RoomMutator::changeOnce(Room& room) {
    if (m_plan.drawn)
        return moveTarget(room);
    // These are the chances, added up. Most tries to open or move a wall meet none, so they are tried more often.
    constexpr int kOpenWall = 8;
    constexpr int kMoveWall = kOpenWall + 4;
    constexpr int kAddWall = kMoveWall + 2;
    constexpr int kMoveTarget = kAddWall + 2;
    constexpr int kShift = kMoveTarget + 1;
    constexpr int kScenery = kShift + 2;
    const int choice = m_random.bounded(m_pieces.scenery.empty() ? kShift : kScenery);
    if (choice < kOpenWall)
        return openWall(room);
    if (choice < kMoveWall)
        return moveWall(room);
    if (choice < kAddWall)
        return paint(room, pick(floorOf(room)), Cell::wall());
    if (choice < kMoveTarget)
        return moveTarget(room);
    if (choice < kShift)
        return shift(room);
    const Cell scenery = Cell().with(m_pieces.scenery[m_random.bounded(static_cast<int>(m_pieces.scenery.size()))]);
    const QPoint point = pick(floorOf(room));
    return paint(room, point, room[point] == scenery ? Cell() : scenery);
}

std::optional<Room> RoomMutator::mutated(Room room) {
    // In the smallest rooms nothing can change.
    constexpr int kMostTries = 50;
    // Several changes at once cross the gaps between good rooms.
    constexpr int kMostChanges = 3;
    int changes = 1 + m_random.bounded(kMostChanges);
    for (int tries = 0; changes > 0 && tries < kMostTries; ++tries) {
        changes -= changeOnce(room) ? 1 : 0;
    }
    const size_t floorCells = floorOf(room).size();
    if (!wallUpPockets(room) || (m_plan.symmetry != Symmetry::None && floorOf(room).size() != floorCells))
        return std::nullopt;
    return room;
}

std::vector<Room> RoomMutator::simplerAt(const Room& room, QPoint point) const {
    std::vector<Room> rooms;
    for (const Cell cell : {Cell::wall(), Cell()}) {
        Room simpler = room;
        if (m_plan.drawn || room[point].hasBlackWall() || !paint(simpler, point, cell) || !wallUpPockets(simpler))
            continue;
        const auto isSymmetric = [&](QPoint at) { return !simpler[counterpart(at)].hasBlackWall(); };
        if (std::ranges::all_of(floorOf(simpler), isSymmetric))
            rooms.push_back(std::move(simpler));
    }
    return rooms;
}

} // namespace triptych::colorban::generator
