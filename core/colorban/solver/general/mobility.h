#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/search/search.h"

namespace triptych::colorban::solver {

/// One way in which a piece might get from a cell to another in one move.
struct Hop {
    int to;
    /// Two cells on which no piece may be stuck: those that the hero needs.
    std::array<int, 2> needs;
    /// It follows another piece of its breed.
    bool follows = false;
};

/// What the game's matrix lets each breed do on this board. It may allow hops that can never happen, but leaves none
/// out, so a cell from which it sees no way home is dead.
class Mobility {
public:
    /// `extra` is a breed to allow for though it is not on the board.
    explicit Mobility(const Engine& engine, std::optional<Breed> extra = {});

    std::vector<Hop> hops(Breed breed, int cell) const;
    /// Chains of pulls, swaps, leaps or jumps can send a piece anywhere. hops() then lists only the plain steps.
    bool isWild() const { return m_wild; }
    bool movesOneBox() const { return m_engine.game().deepnessLimit <= 1 && m_engine.game().herdSense <= 0; }
    /// Whether a piece can only enter a cell that is empty, or that another has already begun to leave.
    bool movesInTurn() const { return !hasChains() && !m_herdsThrough; }

private:
    bool hasChains() const { return m_engine.game().deepnessLimit > 1; }
    void addLedHops(Breed breed, int cell, Direction direction, std::vector<Hop>& hops) const;
    bool mayFollow(Breed breed, int cell, Direction direction) const;
    bool admits(int cell, Breed breed) const;
    bool mayStand(int cell, Breed breed) const;

    const Engine& m_engine;
    std::vector<Breed> m_breeds;
    /// The breeds that can do something to another piece.
    std::vector<Breed> m_actors;
    bool m_wild = false;
    bool m_herdsThrough = false;
};

/// The hops of one breed, turned round.
class WaysHome {
public:
    static constexpr std::uint16_t kNoWay = 0xFFFF;

    WaysHome(const Engine& engine, const Mobility& mobility, Breed breed, Watch& watch);

    /// For each cell, the fewest hops to one of `homes`.
    std::vector<std::uint16_t> distancesTo(std::span<const int> homes, Watch& watch) const;

private:
    std::vector<std::vector<int>> m_sources;
    bool m_wild;
};

} // namespace triptych::colorban::solver
