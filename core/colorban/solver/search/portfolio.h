#pragma once

#include "core/colorban/solver/search/search.h"
#include <functional>
#include <memory>
#include <string_view>

namespace triptych::colorban::solver {

/// Describes one search of a portfolio. The search itself is made only when it gets its first turn.
struct SearchFactory {
    /// A string literal that names the search in reports.
    std::string_view name;
    std::function<std::unique_ptr<Search>(const WorkMeter&)> make;
    /// Searches that share a thread do work in proportion to their shares.
    int share = 1;
    /// The search begins only once each of the others has done this much work for each of its shares.
    std::int64_t delay = 0;
    /// What the search takes beside its tables. It is not even made if that would pass the memory limit.
    std::size_t fixedBytes = 0;
    /// The search is there only to prove that there is no solution. If one such finds a solution, they all end.
    bool onlyDisproves = false;
};

/// The limits of all the searches of a portfolio together.
struct PortfolioLimits {
    std::stop_token cancel;
    WorkMeter::Clock::time_point deadline = WorkMeter::Clock::time_point::max();
    std::size_t positions = SIZE_MAX;
    std::size_t bytes = SIZE_MAX;
    int threads = 1;
    /// Gets the positions and the bytes so far, about ten times a second, on any of the threads but never on two at
    /// once.
    std::function<void(std::size_t, std::size_t)> report;
};

struct PortfolioResult {
    /// This is `Searching` if a limit came first, and `stoppedBy` then tells which.
    Outcome outcome = Outcome::Searching;
    std::optional<StopReason> stoppedBy;
    std::vector<CellMove> solution;
    /// The name of the search that gave the outcome.
    std::string_view decidedBy;
    std::size_t positions = 0;
    std::int64_t work = 0;
};

/// Runs the searches in turns until one has an answer or a limit is reached. Each thread takes whichever waiting search
/// has had the least of its share, so any number of threads serves all searches. Past the memory limit, the largest
/// search is dropped. If the system refuses memory, all are freed before this returns with `StopReason::Memory`.
PortfolioResult runPortfolio(const std::vector<SearchFactory>& factories, const PortfolioLimits& limits);

} // namespace triptych::colorban::solver
