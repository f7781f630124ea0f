#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/general/mobility.h"

#include <functional>

namespace triptych::colorban {

/// Some boxes of a position, as their cells in ascending order.
using BoxGroup = std::vector<int>;

/// Tells whether some of a position's boxes lose it by themselves. The boxes that are taken away count as home.
class BoxGroups {
public:
    /// All searches together may store `workLimit` positions. They end early when `mustStop` returns true.
    BoxGroups(const Engine& position, std::size_t workLimit, std::function<bool()> mustStop);

    const BoxGroup& all() const { return m_all; }
    /// Returns how many boxes have no target to go to.
    int spareBoxes() const { return m_spareBoxes; }
    /// Returns the boxes of the group that could never move without losing, even if all other boxes made way.
    BoxGroup immovableAmong(BoxGroup group) const;
    /// Returns the same boxes if they lose the position by being away from home. Else it returns none.
    BoxGroup lockedAmong(BoxGroup group) const;
    /// Returns the group with the boxes that could help its own to move, as a leader helps a herd.
    BoxGroup withHelpers(const BoxGroup& group) const;
    /// Tells whether a search proves the position lost with only these boxes. If it does, `visited` gets a true for
    /// each cell that a hero can ever walk to.
    bool isLostWithOnly(const BoxGroup& group, std::vector<bool>* visited = nullptr);
    /// Returns the position with only these boxes.
    Engine withOnly(const BoxGroup& group) const;
    bool hasWorkLeft() const { return m_workLeft > 0 && !m_mustStop(); }

private:
    Breed breedAt(int cell) const { return m_position.breedOf(m_position.moverAt(cell)); }
    bool isDeadCell(int cell, Breed box) const;
    std::optional<int> rankOf(const Engine& part) const;

    const Engine& m_position;
    Board m_board;
    solver::Mobility m_mobility;
    std::size_t m_workLeft;
    std::function<bool()> m_mustStop;
    BoxGroup m_all;
    int m_spareBoxes = 0;
    /// For each colour of box, the steps from each cell to the nearest target.
    std::array<std::vector<std::uint16_t>, kColours> m_distances;
};

} // namespace triptych::colorban
