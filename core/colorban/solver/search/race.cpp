#include "core/colorban/solver/search/race.h"

#include "core/colorban/solver/search/release.h"

#include <algorithm>
#include <atomic>
#include <list>
#include <thread>

namespace triptych::colorban::solver {
namespace {

constexpr std::int64_t kWorkPerTurn = 50'000;
constexpr auto kTimeBetweenReports = std::chrono::milliseconds(100);

struct Entrant {
    const Runner* runner;
    std::unique_ptr<Search> search;
    std::size_t positions = 0;
    std::size_t bytes = 0;

    std::int64_t turnsTaken() const { return search ? search->watch().work() / runner->share : 0; }
};

class Contest {
public:
    Contest(const std::vector<Runner>& runners, const RaceLimits& limits)
        : m_runners(runners), m_limits(limits), m_lanes(std::min<std::size_t>(limits.threads, runners.size())),
          m_running(runners.size()) {}

    RaceResult run() {
        const std::stop_callback forward(m_limits.stop, [this] { m_finish.request_stop(); });
        {
            std::vector<std::jthread> threads;
            for (std::size_t lane = 1; lane < m_lanes; ++lane)
                threads.emplace_back([this, lane] { runLane(lane); });
            runLane(0);
            while (m_running > 0 && !m_finish.stop_requested()) {
                report();
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
        }
        m_result.positions = m_positions;
        return std::move(m_result);
    }

private:
    void runLane(std::size_t lane) {
        std::list<Entrant> entrants;
        for (std::size_t i = lane; i < m_runners.size(); i += m_lanes)
            entrants.push_back({&m_runners[i]});
        while (!entrants.empty()) {
            const auto next = std::ranges::min_element(entrants, {}, &Entrant::turnsTaken);
            if (m_finish.stop_requested() || !takeTurn(*next)) {
                retire(*next);
                entrants.erase(next);
            }
            if (lane == 0)
                report();
        }
    }

    // Whether the entrant stays in the race.
    bool takeTurn(Entrant& entrant) {
        if (!entrant.search)
            entrant.search = entrant.runner->make(Watch(m_finish.get_token(), m_limits.deadline));
        Search& search = *entrant.search;
        Watch& watch = search.watch();
        Outcome outcome = Outcome::Searching;
        const std::int64_t end = watch.work() + kWorkPerTurn;
        while (outcome == Outcome::Searching && watch.work() < end && !watch.expired()) {
            outcome = search.step();
            watch.spend(1);
        }
        m_positions += search.positions() - std::exchange(entrant.positions, search.positions());
        const std::size_t total = m_bytes += search.bytes() - std::exchange(entrant.bytes, search.bytes());
        if (watch.expired()) {
            m_finish.request_stop();
        } else if (outcome != Outcome::Searching && m_finish.request_stop()) {
            m_result.outcome = outcome;
            if (outcome == Outcome::Solved)
                m_result.solution = search.solution();
        }
        return total <= m_limits.bytes || entrant.bytes < total / m_running;
    }

    void retire(Entrant& entrant) {
        release(std::move(entrant.search));
        m_bytes -= entrant.bytes;
        --m_running;
    }

    void report() {
        if (!m_limits.report || m_finish.stop_requested() || Watch::Clock::now() < m_nextReport)
            return;
        m_nextReport = Watch::Clock::now() + kTimeBetweenReports;
        m_limits.report(m_positions, m_bytes);
    }

    const std::vector<Runner>& m_runners;
    const RaceLimits& m_limits;
    std::size_t m_lanes;
    /// Whoever is first to request this stop writes the result.
    std::stop_source m_finish;
    RaceResult m_result;
    std::atomic<std::size_t> m_running;
    std::atomic<std::size_t> m_positions = 0;
    std::atomic<std::size_t> m_bytes = 0;
    Watch::Clock::time_point m_nextReport = Watch::Clock::now() + kTimeBetweenReports;
};

} // namespace

RaceResult race(const std::vector<Runner>& runners, const RaceLimits& limits) {
    return Contest(runners, limits).run();
}

} // namespace triptych::colorban::solver
