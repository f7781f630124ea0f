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

/// One move of a solution. Like heroes are interchangeable in a search, so the hero is named by the board cell that
/// it stands on.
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

    /// `Exhausted` proves that there is no solution, unless the meter has expired.
    virtual Outcome advance() = 0;
    virtual std::vector<CellMove> solution() = 0;
    virtual std::size_t positions() const = 0;
    virtual std::size_t bytes() const = 0;

    WorkMeter& meter() { return m_meter; }

private:
    WorkMeter m_meter;
};

} // namespace triptych::colorban::solver
