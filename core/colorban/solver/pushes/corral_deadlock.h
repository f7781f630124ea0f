#pragma once

#include "core/colorban/solver/pushes/freeze_deadlock.h"
#include "core/colorban/solver/pushes/regions.h"

namespace triptych::colorban::solver {

/// Proves corrals dead with a small search on their own boxes. Taking boxes away only makes a position easier, so if
/// these few can neither leave the corral nor all reach goals, the whole position is lost.
class CorralDeadlock {
public:
    CorralDeadlock(const GoalTable& goalTable, WorkMeter& meter);

    /// Tells whether a corral beside the box that has just moved is proved to lose the position.
    bool isDeadlock(const Position& position, const Regions& regions, FloorCell moved);
    std::size_t bytes() const { return m_known.bytes() + m_verdicts.bytes(); }

private:
    void gather(const Position& position, std::span<const FloorCell> corral);
    bool isBarrierDeadlock();
    bool search();
    bool remember(Key key);
    void addSteps();

    const GoalTable& m_goalTable;
    const SokobanLevel& m_level;
    WorkMeter& m_meter;
    /// The corral's boxes, and the cells that it covers with them.
    Position m_barrier;
    CellSet m_area;
    Regions m_regions;
    FreezeDeadlock m_freeze;
    PositionTable m_known;
    ChunkedArray<bool> m_verdicts;
    std::vector<Word> m_seen;
    std::vector<Word> m_open;
    std::vector<Word> m_escapes;
};

} // namespace triptych::colorban::solver
