#pragma once

#include "core/colorban/solver/bitboards/lost_patterns.h"
#include "core/colorban/solver/pushes/goal_table.h"

namespace triptych::colorban::solver {

/// The reasons for which a position is proved lost.
enum class Deadlock {
    /// A box off its goal is wedged between walls and other such boxes.
    Frozen,
    /// A box off its goal could move, but the hero can never get to it.
    OutOfReach,
    /// The boxes cannot each reach a goal of their own.
    Matching,
    /// The frozen boxes leave no order in which the other goals could be filled.
    GoalsShut,
    /// The position contains a pattern that was learned before.
    Pattern,
    /// A small search found that some of its boxes are lost, and has learned them as a pattern.
    Proved,
};

/// All the tests that prove a position lost, for a search in one direction on a level in rows. `moved` is the cell of
/// the box that moved last, or the level's wall.
class DeadlockDetector {
public:
    static std::unique_ptr<DeadlockDetector> make(const GoalTable& goalTable, LostPatterns& patterns, WorkMeter& meter);

    DeadlockDetector() = default;
    DeadlockDetector(const DeadlockDetector&) = delete;
    DeadlockDetector& operator=(const DeadlockDetector&) = delete;
    virtual ~DeadlockDetector() = default;

    /// Makes the quickest tests: for frozen boxes, and for the patterns that the last move could have completed.
    virtual std::optional<Deadlock> glance(Key boxes, FloorCell hero, FloorCell moved) = 0;
    /// Makes the other tests that each new position gets.
    virtual std::optional<Deadlock> examine(Key boxes, FloorCell hero, FloorCell moved) = 0;
    /// Tries hard to prove the position lost. Each `effort`, from 0, takes about twice the work of the one before.
    virtual bool study(Key boxes, FloorCell hero, int effort) = 0;
    virtual std::size_t bytes() const = 0;
};

} // namespace triptych::colorban::solver
