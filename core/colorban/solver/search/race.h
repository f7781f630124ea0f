#pragma once

#include "core/colorban/solver/search/search.h"

#include <functional>
#include <memory>

namespace triptych::colorban::solver {

struct Runner {
    /// Called on the thread that will run the search.
    std::function<std::unique_ptr<Search>(const Watch&)> make;
    /// Its part of a core that it shares with others.
    int share = 1;
};

struct RaceLimits {
    std::stop_token stop;
    Watch::Clock::time_point deadline;
    std::size_t bytes = 0;
    int threads = 1;
    /// Called about ten times a second, on the caller's thread, with the positions and bytes so far.
    std::function<void(std::size_t, std::size_t)> report;
};

struct RaceResult {
    /// `Searching` if the limits came first.
    Outcome outcome = Outcome::Searching;
    std::vector<Press> solution;
    std::size_t positions = 0;
};

/// Runs the searches side by side until one has an answer. When memory runs short, the largest leaves the race.
RaceResult race(const std::vector<Runner>& runners, const RaceLimits& limits);

} // namespace triptych::colorban::solver
