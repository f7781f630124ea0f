#include "core/colorban/solver/pushes/position.h"

namespace triptych::colorban::solver {

Position::Position(const SokobanLevel& level, std::span<const FloorCell> boxes)
    : m_level(&level), m_boxSet(level), m_free(level.size() + 1, 1) {
    m_free[level.wall()] = 0;
    for (const FloorCell box : boxes)
        add(box);
}

void Position::setBoxes(Key boxes) {
    for (const FloorCell box : m_boxes)
        m_free[box] = 1;
    m_boxes.clear();
    m_boxSet.clear();
    forEachCell(boxes, [this](FloorCell box) { add(box); });
}

void Position::add(FloorCell box) {
    m_boxes.push_back(box);
    m_boxSet.add(box);
    m_free[box] = 0;
}

void Position::move(FloorCell from, FloorCell to) {
    *std::ranges::find(m_boxes, from) = to;
    m_boxSet.remove(from);
    m_boxSet.add(to);
    m_free[from] = 1;
    m_free[to] = 0;
}

} // namespace triptych::colorban::solver
