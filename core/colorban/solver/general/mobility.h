#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/search/search.h"

namespace triptych::colorban::solver {

/// One way in which a piece might get from a cell to another in one move.
struct PossibleStep {
    int to;
    /// Two cells on which no piece may be frozen: those that the hero needs.
    std::array<int, 2> needs;
    /// It follows another piece of its breed.
    bool follows = false;
};

/// What the game's matrix lets each breed do on this board. It may allow steps that can never happen, but leaves none
/// out, so a cell from which it sees no way home is dead.
class Mobility {
public:
    /// One call of steps() looks at about five cells in each of the four directions.
    static constexpr int kWorkPerCell = 20;

    /// `extra` is a breed to allow for though it is not on the board.
    explicit Mobility(const Engine& engine, std::optional<Breed> extra = {});

    /// Lists the steps that a piece of this breed might make from the cell.
    std::vector<PossibleStep> steps(Breed breed, int cell) const;
    /// Tells whether chains of pulls, swaps, leaps or jumps can send a piece anywhere. steps() then lists only plain
    /// steps.
    bool reachesAnywhere() const { return m_reachesAnywhere; }
    /// Tells whether a move can shift at most one box.
    bool movesOneBox() const { return m_engine.game().deepnessLimit <= 1 && m_engine.game().herdSense <= 0; }
    /// Tells whether a piece can only enter a cell that is empty, or that another has already begun to leave.
    bool movesInTurn() const { return !hasChains() && !m_herdsThrough; }

private:
    bool hasChains() const { return m_engine.game().deepnessLimit > 1; }
    void addLedSteps(Breed breed, int cell, Direction direction, std::vector<PossibleStep>& steps) const;
    bool mayFollow(Breed breed, int cell, Direction direction) const;
    bool admits(int cell, Breed breed) const;
    bool mayStand(int cell, Breed breed) const;

    const Engine& m_engine;
    std::vector<Breed> m_breeds;
    /// The breeds that can do something to another piece.
    std::vector<Breed> m_actors;
    bool m_reachesAnywhere = false;
    bool m_herdsThrough = false;
};

} // namespace triptych::colorban::solver
