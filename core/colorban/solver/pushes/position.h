#pragma once

#include "core/colorban/solver/pushes/cell_set.h"

namespace triptych::colorban::solver {

/// Where the boxes and the hero stand: the position that a search is working on.
class Position {
public:
    explicit Position(const SokobanLevel& level, std::span<const FloorCell> boxes = {}, FloorCell hero = 0);

    /// Returns the length of the keys that encode() makes on this level.
    static std::size_t keyWords(const SokobanLevel& level) { return level.size() / 64 + 2; }
    /// Returns the boxes' bit board followed by `hero`. The key is valid until the next call.
    Key encode(FloorCell hero);
    /// Sets the boxes and the hero from a key that encode() made.
    void decode(Key key);

    void clear();
    void add(FloorCell box);
    void remove(FloorCell box) { removeAt(std::ranges::find(m_boxes, box) - m_boxes.begin()); }
    /// Removes the box at this index of boxes(), and puts the last box in its place.
    void removeAt(std::size_t index);
    void move(FloorCell from, FloorCell to);
    void setHero(FloorCell hero) { m_hero = hero; }

    const SokobanLevel& level() const { return *m_level; }
    FloorCell hero() const { return m_hero; }
    const std::vector<FloorCell>& boxes() const { return m_boxes; }
    const CellSet& boxSet() const { return m_boxSet; }
    /// Tells whether the cell is floor with no box on it.
    bool isFree(FloorCell cell) const { return m_free[cell]; }
    bool hasBox(FloorCell cell) const { return m_boxSet.has(cell); }

private:
    const SokobanLevel* m_level;
    std::vector<FloorCell> m_boxes;
    CellSet m_boxSet;
    std::vector<std::uint8_t> m_free;
    std::vector<Word> m_key;
    FloorCell m_hero;
};

} // namespace triptych::colorban::solver
