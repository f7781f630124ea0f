#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/pushes/sokoban_level.h"

#include <span>

namespace triptych::colorban::solver {

/// What one push and one step without a push count for, when solutions are compared.
struct Prices {
    std::int64_t push;
    std::int64_t walk;

    /// Returns prices that put the metric first, and let the other count only settle ties.
    static Prices exactly(Metric metric);
};

/// Returns a number that stands for a box on this cell. The numbers of a position's boxes and hero, joined by exclusive
/// or, tell it from all others.
std::uint64_t boxHash(FloorCell cell);
std::uint64_t heroHash(FloorCell cell);

/// A solution as its pushes, with the shortest walk before each.
class PushPath {
public:
    /// The pushes must be possible from the level's start, in this order. The level must outlive the path.
    PushPath(const SokobanLevel& level, std::vector<BoxStep> pushes, WorkMeter& meter);

    /// Returns the pushes that the hero makes in these steps, which must be possible.
    static std::vector<BoxStep> pushesIn(const SokobanLevel& level, std::span<const Move> moves);

    const std::vector<BoxStep>& pushes() const { return m_pushes; }
    /// Returns what the first `count` pushes cost, with their walks.
    std::int64_t cost(Prices prices, std::size_t count) const;
    std::int64_t cost(Prices prices) const { return cost(prices, m_pushes.size()); }
    /// Returns where the boxes are at the end.
    std::vector<FloorCell> endBoxes() const;
    /// Returns every step of the hero.
    std::vector<CellMove> moves() const;

    /// Returns the pushes of a solution that is at least as good as both. Between each two positions that both pass
    /// through, it takes the cheaper way. Where they are equal, it takes this one's.
    std::vector<BoxStep> mergedWith(const PushPath& other, Prices prices) const;

private:
    const SokobanLevel* m_level;
    std::vector<BoxStep> m_pushes;
    /// The steps without a push that are made before the end of each push, and the position after it. Both begin with
    /// the start.
    std::vector<int> m_walked;
    std::vector<std::uint64_t> m_hashes;
};

} // namespace triptych::colorban::solver
