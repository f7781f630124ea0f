#pragma once

#include "core/colorban/rules/engine.h"
#include <memory>
#include <mutex>

namespace triptych::colorban {

namespace solver {
class BoxReachCache;
class StepTableCache;
struct SokobanLevel;
} // namespace solver

/// Keeps what the solver has worked out about a room, for a caller that solves many positions in it: hold one, and pass
/// it in `SolveOptions::roomCache`. It saves time and changes nothing else: the answer, the positions and the work are
/// those of a call without it.
///
/// It cannot be misused. Each call compares its room with the one that is kept, and starts afresh if they differ. For
/// Sokoban a room is the floor. For other games it is the floor, the targets, the rules and the number of pieces of
/// each breed. Threads may share one, but each should have its own if they work on different rooms.
class RoomCache {
public:
    /// Returns the tables for this level's floor, or null if it is too large for them. This is for the solver's own
    /// use.
    std::shared_ptr<solver::BoxReachCache> boxReachFor(const solver::SokobanLevel& level);
    /// Returns the tables for this position's room. This is for the solver's own use.
    std::shared_ptr<solver::StepTableCache> stepTablesFor(const Engine& position);

private:
    std::mutex m_mutex;
    std::shared_ptr<solver::BoxReachCache> m_boxReach;
    std::shared_ptr<solver::StepTableCache> m_stepTables;
    /// The rules and the room that `m_stepTables` belongs to.
    std::optional<Game> m_game;
    std::vector<std::uint64_t> m_room;
};

} // namespace triptych::colorban
