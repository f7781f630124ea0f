#include "core/colorban/solver/pushes/position.h"

namespace triptych::colorban::solver {

Position::Position(const SokobanLevel& level, std::span<const FloorCell> boxes, FloorCell hero)
    : m_level(&level), m_boxSet(level), m_free(level.size() + 1, 1), m_key(keyWords(level)), m_hero(hero) {
    m_free[level.wall()] = 0;
    for (const FloorCell box : boxes)
        add(box);
}

Key Position::encode(FloorCell hero) {
    std::ranges::copy(m_boxSet.words(), m_key.begin());
    m_key.back() = hero;
    return m_key;
}

void Position::decode(Key key) {
    clear();
    for (std::size_t i = 0; i + 1 < key.size(); ++i) {
        for (Word bits = key[i]; bits != 0; bits &= bits - 1)
            add(FloorCell(i * 64 + std::countr_zero(bits)));
    }
    m_hero = FloorCell(key.back());
}

void Position::clear() {
    for (const FloorCell box : m_boxes)
        m_free[box] = 1;
    m_boxes.clear();
    m_boxSet.clear();
}

void Position::add(FloorCell box) {
    m_boxes.push_back(box);
    m_boxSet.add(box);
    m_free[box] = 0;
}

void Position::removeAt(std::size_t index) {
    const FloorCell box = std::exchange(m_boxes[index], m_boxes.back());
    m_boxes.pop_back();
    m_boxSet.remove(box);
    m_free[box] = 1;
}

void Position::move(FloorCell from, FloorCell to) {
    *std::ranges::find(m_boxes, from) = to;
    m_boxSet.remove(from);
    m_boxSet.add(to);
    m_free[from] = 1;
    m_free[to] = 0;
}

} // namespace triptych::colorban::solver
