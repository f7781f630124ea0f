#pragma once

#include "core/colorban/solver/pushes/sokoban_level.h"

#include <span>

namespace triptych::colorban::solver {

/// Tells for each cell how far a box on it has still to go, when the boxes are pushed (or pulled) from one set of
/// cells to another. Only differences between cells mean anything. The figures are the prices of a cheapest matching,
/// so a box gains nothing by nearing a goal that another box needs.
class BoxOutlook {
public:
    /// The outlook means nothing if the meter says to stop.
    BoxOutlook(const SokobanLevel& level, SearchDirection direction, std::span<const FloorCell> starts,
               std::span<const FloorCell> ends, WorkMeter& meter);

    int toGo(FloorCell cell) const { return m_toGo[cell]; }
    /// Tells whether a box on this cell can reach none of the ends.
    bool isDead(FloorCell cell) const { return m_kinds[cell] == Kind::Dead; }
    bool isEnd(FloorCell cell) const { return m_kinds[cell] == Kind::End; }

private:
    enum class Kind : std::uint8_t { Dead, Live, End };

    std::vector<int> m_toGo;
    std::vector<Kind> m_kinds;
};

} // namespace triptych::colorban::solver
