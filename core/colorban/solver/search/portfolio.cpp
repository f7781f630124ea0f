#include "core/colorban/solver/search/portfolio.h"

#include "core/colorban/solver/search/release.h"
#include "core/work/memory_claim.h"
#include "core/work/parallel.h"
#include <algorithm>
#include <list>
#include <map>
#include <mutex>

namespace triptych::colorban::solver {

namespace {

/// A turn is about a quarter of a millisecond: enough to solve a typical small level without making a second search.
constexpr std::int64_t kWorkPerTurn = 50'000;
/// A person reads no faster than this.
constexpr auto kTimeBetweenReports = std::chrono::milliseconds(100);

/// The searches of one portfolio, as a queue from which any thread takes the next turn.
class TurnQueue {
public:
    TurnQueue(const std::vector<SearchFactory>& factories, const PortfolioLimits& limits) : m_limits(limits) {
        for (const SearchFactory& factory : factories)
            m_entries.push_back({&factory});
    }

    PortfolioResult run() {
        const std::stop_callback forward(m_limits.cancel, [this] { m_finished.request_stop(); });
        const int threads = std::min(m_limits.threads, int(m_entries.size()));
        inParallel(threads, threads, [this](int) {
            takeTurns();
            return false;
        });
        if (m_result.outcome == Outcome::Searching && !m_result.stoppedBy)
            m_result.stoppedBy = m_entries.empty() ? StopReason::Memory : StopReason::Cancel;
        // The caller's next level may need the memory at once.
        if (m_result.stoppedBy != StopReason::Memory) {
            for (Entry& entry : m_entries)
                release(std::move(entry.search));
        }
        return std::move(m_result);
    }

private:
    /// A search, with its figures as they were after its last turn.
    struct Entry {
        const SearchFactory* factory;
        std::unique_ptr<Search> search;
        bool running = false;
        std::int64_t work = 0;
        std::size_t positions = 0;
        std::size_t bytes = 0;
    };

    void takeTurns() {
        try {
            while (takeTurn())
                checkpoint();
        } catch (const std::bad_alloc&) {
            const std::lock_guard lock(m_mutex);
            finish(StopReason::Memory);
        }
    }

    // Returns false when there is nothing left for this thread to do.
    bool takeTurn() {
        std::unique_lock lock(m_mutex);
        const auto entry = std::ranges::min_element(m_entries, {}, [](const Entry& each) {
            return std::pair(each.running, each.factory->delay + each.work / each.factory->share);
        });
        if (m_result.positions >= m_limits.positions)
            finish(StopReason::Work);
        if (m_finished.stop_requested() || entry == m_entries.end() || entry->running)
            return false;
        if (!entry->search && !makeRoomFor(entry))
            return true;
        entry->running = true;
        const std::size_t mostPositions = m_limits.positions - (m_result.positions - entry->positions);
        lock.unlock();

        const Outcome outcome = advance(*entry, mostPositions);
        Search& search = *entry->search;

        lock.lock();
        entry->running = false;
        m_result.work += search.meter().work() - std::exchange(entry->work, search.meter().work());
        m_result.positions += search.positions() - std::exchange(entry->positions, search.positions());
        const std::size_t own = entry->factory->fixedBytes + search.bytes();
        m_ownBytes += own - std::exchange(entry->bytes, own);
        if (const auto [tables, bytes] = search.shared(); tables)
            m_sharedBytes[tables] = bytes;
        if (search.meter().mustStop()) {
            finish(*search.meter().stopReason());
        } else if (entry->factory->onlyDisproves && (m_isWinnable || outcome == Outcome::Solved)) {
            m_isWinnable = true;
            for (auto each = m_entries.begin(); each != m_entries.end();)
                each = each->factory->onlyDisproves && !each->running ? drop(each) : std::next(each);
        } else if (outcome != Outcome::Searching && m_finished.request_stop()) {
            if (outcome == Outcome::Solved)
                m_result.solution = search.solution();
            m_result.outcome = outcome;
            m_result.decidedBy = entry->factory->name;
        } else if (isShortOfMemory() && entry->bytes >= m_ownBytes / m_entries.size()) {
            drop(entry);
        }
        report();
        return true;
    }

    Outcome advance(Entry& entry, std::size_t mostPositions) {
        if (!entry.search)
            entry.search = entry.factory->make(WorkMeter(m_finished.get_token(), m_limits.deadline));
        Search& search = *entry.search;
        WorkMeter& meter = search.meter();
        const std::int64_t end = meter.work() + kWorkPerTurn;
        Outcome outcome = Outcome::Searching;
        while (outcome == Outcome::Searching && meter.work() < end && !meter.mustStop() &&
               search.positions() < mostPositions) {
            outcome = search.advance();
            meter.spend(1);
        }
        return outcome;
    }

    // Returns false if the search does not fit, and is dropped.
    bool makeRoomFor(std::list<Entry>::iterator entry) {
        entry->bytes = entry->factory->fixedBytes;
        m_ownBytes += entry->bytes;
        if (!isShortOfMemory())
            return true;
        drop(entry);
        return false;
    }

    std::list<Entry>::iterator drop(std::list<Entry>::iterator entry) {
        m_ownBytes -= entry->bytes;
        release(std::move(entry->search));
        return m_entries.erase(entry);
    }

    // An eighth is added for the gaps that growing tables leave in the heap.
    std::size_t bytes() const {
        std::size_t bytes = m_ownBytes;
        for (const auto& [tables, shared] : m_sharedBytes)
            bytes += shared;
        return bytes + bytes / 8;
    }

    bool isShortOfMemory() {
        if (bytes() > m_limits.bytes)
            return true;
        if (m_claim.resize(bytes()))
            return false;
        // Dropping one search would let other jobs change an answer that must repeat, so there is no answer at all.
        if (m_limits.positions != SIZE_MAX)
            finish(StopReason::Memory);
        return true;
    }

    void finish(StopReason reason) {
        if (m_finished.request_stop() || (reason == StopReason::Memory && m_result.outcome == Outcome::Searching))
            m_result.stoppedBy = reason;
    }

    void report() {
        if (!m_limits.report || m_finished.stop_requested() || WorkMeter::Clock::now() < m_nextReport)
            return;
        m_nextReport = WorkMeter::Clock::now() + kTimeBetweenReports;
        m_limits.report(m_result.positions, bytes());
    }

    const PortfolioLimits& m_limits;
    /// This stops all searches. Whoever is first to request it writes the outcome.
    std::stop_source m_finished;
    /// This guards all that follows, but not the search of an entry that is running.
    std::mutex m_mutex;
    std::list<Entry> m_entries;
    PortfolioResult m_result;
    std::size_t m_ownBytes = 0;
    std::map<const void*, std::size_t> m_sharedBytes;
    bool m_isWinnable = false;
    MemoryClaim m_claim;
    /// The first turn is reported at once, which shows that a search has begun.
    WorkMeter::Clock::time_point m_nextReport;
};

} // namespace

PortfolioResult runPortfolio(const std::vector<SearchFactory>& factories, const PortfolioLimits& limits) {
    return TurnQueue(factories, limits).run();
}

} // namespace triptych::colorban::solver
