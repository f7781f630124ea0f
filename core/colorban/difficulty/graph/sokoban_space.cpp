#include "core/colorban/difficulty/graph/sokoban_space.h"

#include "core/colorban/solver/bitboards/bit_board.h"
#include "core/colorban/solver/pushes/as_sokoban.h"
#include "core/colorban/solver/pushes/goal_table.h"
#include "core/colorban/solver/pushes/push_moves.h"

namespace triptych::colorban::difficulty {
namespace {

using solver::BitBoard;
using solver::FloorCell;
using solver::SokobanLevel;

template <int Words>
class SokobanSpace final : public PositionSpace {
public:
    using Bits = BitBoard<Words>;

    /// `bits` has the bit of each floor cell, in rows of `stride` bits that each end in a wall.
    SokobanSpace(SokobanLevel level, std::span<const int> bits, int stride)
        : m_level(std::move(level)), m_stride(stride), m_table(Words + 1) {
        solver::WorkMeter meter;
        const solver::GoalTable goals(m_level, solver::SearchDirection::Forward, meter);
        Bits boxes;
        int distance = 0;
        for (int cell = 0; cell < m_level.size(); ++cell) {
            m_floor.flip(bits[cell]);
            m_floorCells[bits[cell]] = FloorCell(cell);
            m_nearest[bits[cell]] = goals.nearest(FloorCell(cell));
            if (goals.live().has(FloorCell(cell)))
                m_live.flip(bits[cell]);
        }
        for (const FloorCell target : m_level.targets)
            m_targets.flip(bits[target]);
        for (const FloorCell box : m_level.boxes) {
            boxes.flip(bits[box]);
            distance += m_nearest[bits[box]];
        }
        nodeOf(boxes, bits[m_level.hero], distance);
    }

    void addEdges(NodeId node, std::vector<Edge>& edges) override {
        const solver::Key key = m_table.key(node);
        Bits boxes;
        std::ranges::copy(key.first(Words), boxes.words.begin());
        if ((boxes & ~m_live).any())
            return;
        const Bits reach = reachFrom(int(key.back()), boxes);
        const Bits room = m_live & ~boxes;
        const auto pushAll = [&](const Bits& pushable, int step) {
            (pushable & boxes).forEach([&](int box) {
                Bits after = boxes;
                after.flip(box);
                after.flip(box + step);
                if (hasFrozenBox(after))
                    return;
                const NodeId to = nodeOf(after, box, m_distances[node] + m_nearest[box + step] - m_nearest[box]);
                edges.push_back({to, std::uint16_t(box), std::uint16_t(box + step)});
            });
        };
        for (const int step : {1, m_stride}) {
            pushAll((reach << step) & (room >> step), step);
            pushAll((reach >> step) & (room << step), -step);
        }
    }

    NodeId size() const override { return m_table.size(); }
    bool isWon(NodeId node) const override { return m_distances[node] == 0; }
    int distance(NodeId node) const override { return m_distances[node]; }
    std::size_t work() const override { return m_table.size(); }

    std::vector<solver::CellMove> movesAlong(std::span<const Edge> path) override {
        const std::array steps{-1, 1, -m_stride, m_stride};
        std::vector<solver::BoxStep> pushes;
        for (const Edge& edge : path) {
            const auto side = std::ranges::find(steps, edge.after - edge.before) - steps.begin();
            pushes.push_back({m_floorCells[edge.before], std::uint8_t(side)});
        }
        return solver::movesFor(m_level, pushes);
    }

private:
    Bits reachFrom(int hero, const Bits& boxes) const {
        const Bits open = m_floor & ~boxes;
        Bits reach;
        reach.flip(hero);
        for (Bits before; before != reach;) {
            before = reach;
            reach = (reach | reach << 1 | reach >> 1) & open;
            reach = (reach | reach << m_stride | reach >> m_stride) & open;
        }
        return reach;
    }

    // All boxes count as frozen at first. One that could move if the movable ones were gone is movable too.
    bool hasFrozenBox(Bits frozen) const {
        while ((frozen & ~m_targets).any()) {
            const Bits open = m_floor & ~frozen;
            const Bits room = m_live & ~frozen;
            const auto movable = [&](int step) {
                return ((open << step) & (room >> step)) | ((open >> step) & (room << step));
            };
            const Bits rest = frozen & ~(movable(1) | movable(m_stride));
            if (rest == frozen)
                return true;
            frozen = rest;
        }
        return false;
    }

    NodeId nodeOf(const Bits& boxes, int hero, int distance) {
        std::array<solver::Word, Words + 1> key{};
        std::ranges::copy(boxes.words, key.begin());
        key.back() = reachFrom(hero, boxes).first();
        const solver::PositionTable::Entry entry = m_table.insert(key);
        if (entry.isNew)
            m_distances.push_back(distance);
        return entry.id;
    }

    SokobanLevel m_level;
    int m_stride;
    Bits m_floor;
    Bits m_live;
    Bits m_targets;
    std::array<FloorCell, Bits::kCells> m_floorCells{};
    std::array<int, Bits::kCells> m_nearest{};
    solver::PositionTable m_table;
    std::vector<int> m_distances;
};

} // namespace

std::unique_ptr<PositionSpace> makeSokobanSpace(const Engine& start) {
    std::optional<SokobanLevel> level = solver::asSokoban(start);
    if (!level)
        return nullptr;
    QRect frame;
    for (const int cell : level->boardCells)
        frame |= QRect(start.pointOf(cell), QSize(1, 1));
    const int stride = frame.width() + 1;
    std::vector<int> bits;
    for (const int cell : level->boardCells) {
        const QPoint point = start.pointOf(cell) - frame.topLeft();
        bits.push_back(point.y() * stride + point.x());
    }
    // Two words hold a level of 12 × 13 cells with its walls, and eight one of 23 × 25.
    constexpr int kSmall = 2;
    constexpr int kLarge = 8;
    if (stride >= BitBoard<kSmall>::kWordBits || bits.back() >= BitBoard<kLarge>::kCells)
        return nullptr;
    if (bits.back() < BitBoard<kSmall>::kCells)
        return std::make_unique<SokobanSpace<kSmall>>(std::move(*level), bits, stride);
    return std::make_unique<SokobanSpace<kLarge>>(std::move(*level), bits, stride);
}

} // namespace triptych::colorban::difficulty
