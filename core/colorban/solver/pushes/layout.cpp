#include "core/colorban/solver/pushes/layout.h"

namespace triptych::colorban::solver {

Layout::Layout(const Maze& maze, std::span<const Spot> boxes, Spot hero)
    : m_maze(&maze), m_boxSet(maze), m_free(maze.size() + 1, 1), m_key(keyWords(maze)), m_hero(hero) {
    m_free[maze.wall()] = 0;
    for (const Spot box : boxes)
        add(box);
}

Key Layout::pack(Spot hero) {
    std::ranges::copy(m_boxSet.words(), m_key.begin());
    m_key.back() = hero;
    return m_key;
}

void Layout::unpack(Key key) {
    clear();
    for (std::size_t i = 0; i + 1 < key.size(); ++i) {
        for (Word bits = key[i]; bits != 0; bits &= bits - 1)
            add(Spot(i * 64 + std::countr_zero(bits)));
    }
    m_hero = Spot(key.back());
}

void Layout::clear() {
    for (const Spot box : m_boxes)
        m_free[box] = 1;
    m_boxes.clear();
    m_boxSet.clear();
}

void Layout::add(Spot box) {
    m_boxes.push_back(box);
    m_boxSet.add(box);
    m_free[box] = 0;
}

void Layout::removeAt(std::size_t index) {
    const Spot box = std::exchange(m_boxes[index], m_boxes.back());
    m_boxes.pop_back();
    m_boxSet.remove(box);
    m_free[box] = 1;
}

void Layout::move(Spot from, Spot to) {
    *std::ranges::find(m_boxes, from) = to;
    m_boxSet.remove(from);
    m_boxSet.add(to);
    m_free[from] = 1;
    m_free[to] = 0;
}

} // namespace triptych::colorban::solver
