#pragma once

#include "core/colorban/solver/search/metric.h"
#include "core/colorban/solver/search/work_meter.h"

#include <cstddef>
#include <vector>

namespace triptych::colorban::solver {

/// A side is a Direction as a number: left, right, up, down.
inline constexpr int kSides = 4;
constexpr int opposite(int side) {
    return side ^ 1;
}

/// One move of a solution. Heroes of one breed are interchangeable in a search, so the hero is named by its board cell.
struct CellMove {
    int cell;
    int side;
};

enum class Outcome { Searching, Solved, Exhausted };

/// One way to look for a solution, in small steps, so that several can share a core.
class Search {
public:
    explicit Search(WorkMeter meter) : m_meter(std::move(meter)) {}
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    virtual ~Search() = default;

    /// Does a small piece of the search. `Exhausted` proves that there is no solution, unless the meter says to stop.
    virtual Outcome advance() = 0;
    /// Returns the solution, once advance() has returned `Solved`.
    virtual std::vector<CellMove> solution() = 0;
    /// Returns how many positions the search has stored so far. The work limit counts these.
    virtual std::size_t positions() const = 0;
    /// Returns the size of the search's tables, which is the same on every run.
    virtual std::size_t bytes() const = 0;
    /// Returns the address and the size of the tables that it shares with other searches, which bytes() leaves out.
    virtual std::pair<const void*, std::size_t> shared() const { return {nullptr, 0}; }

    WorkMeter& meter() { return m_meter; }

private:
    WorkMeter m_meter;
};

} // namespace triptych::colorban::solver
