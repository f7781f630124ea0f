#include "core/colorban/solver/pushes/side_connectivity.h"

#include <cstring>

namespace triptych::colorban::solver {

SideConnectivity::SideConnectivity(const SokobanLevel& level, WorkMeter& meter)
    : m_level(level), m_meter(meter), m_visits(level.size() + 1) {}

void SideConnectivity::analyze(const Position& position) {
    reset(position);
    for (int cell = 0; cell < m_level.size(); ++cell) {
        if (m_visits[cell].order == 0)
            search(FloorCell(cell));
    }
}

void SideConnectivity::analyzeWithout(const Position& position, FloorCell box) {
    reset(position);
    search(box);
}

int SideConnectivity::joinedSides(FloorCell cell, int side) const {
    const auto& next = m_level.next[cell];
    const FloorCell block = blockOf(cell, next[side]);
    int sides = 0;
    for (int other = 0; other < kSides; ++other)
        sides |= int(int(isFree(next[other])) & (blockOf(cell, next[other]) == block)) << other;
    return sides;
}

int SideConnectivity::parts(FloorCell cell) const {
    int parts = m_visits[cell].parent != cell;
    for (const FloorCell next : m_level.next[cell])
        parts += isFree(next) && m_visits[next].parent == cell && m_visits[next].block == next;
    return parts;
}

bool SideConnectivity::reaches(FloorCell cell, int side, FloorCell goal) const {
    if (goal == cell)
        return false;
    const int order = m_visits[goal].order;
    FloorCell block = m_visits[cell].block;
    for (const FloorCell next : m_level.next[cell]) {
        const Visit& child = m_visits[next];
        if (isFree(next) && child.parent == cell && child.order <= order && order <= child.last)
            block = child.block;
    }
    return block == blockOf(cell, m_level.next[cell][side]);
}

void SideConnectivity::reset(const Position& position) {
    std::memset(static_cast<void*>(m_visits.data()), 0, m_visits.size() * sizeof(Visit));
    m_visits[m_level.wall()].order = kTaken;
    for (const FloorCell box : position.boxes())
        m_visits[box].order = kTaken;
    m_inOrder.clear();
    m_meter.spend(m_level.size() / kCellsClearedPerWork);
}

void SideConnectivity::search(FloorCell root) {
    const std::size_t first = m_inOrder.size();
    const auto enter = [this](FloorCell cell, FloorCell parent) {
        m_inOrder.push_back(cell);
        const auto order = std::uint16_t(m_inOrder.size());
        m_visits[cell] = {order, order, order, parent, cell, 0};
    };
    enter(root, root);
    for (FloorCell cell = root;;) {
        Visit& visit = m_visits[cell];
        if (visit.nextSide < kSides) {
            const FloorCell next = m_level.next[cell][visit.nextSide++];
            if (m_visits[next].order == 0) {
                enter(next, cell);
                cell = next;
            } else {
                visit.low = std::min(visit.low, m_visits[next].order);
            }
            continue;
        }
        visit.last = std::uint16_t(m_inOrder.size());
        if (cell == root)
            break;
        cell = visit.parent;
        m_visits[cell].low = std::min(m_visits[cell].low, visit.low);
    }
    for (const FloorCell cell : std::span(m_inOrder).subspan(first + 1)) {
        Visit& visit = m_visits[cell];
        if (visit.low < m_visits[visit.parent].order)
            visit.block = m_visits[visit.parent].block;
    }
    m_meter.spend(kWorkPerCell * std::int64_t(m_inOrder.size() - first));
}

} // namespace triptych::colorban::solver
