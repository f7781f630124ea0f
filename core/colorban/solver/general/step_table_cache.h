#pragma once

#include "core/colorban/solver/general/mobility.h"
#include "core/colorban/solver/search/assignment.h"
#include <memory>
#include <mutex>

namespace triptych::colorban::solver {

/// What `TargetMatching` works out for one breed before a search begins.
struct StepTable {
    /// For each cell, a row of the assignment.
    std::vector<Assignment::Cost> costs;
    /// For each cell, the steps that do not lose the map by themselves.
    std::vector<std::vector<PossibleStep>> steps;
    /// The greatest of the costs, leaving out those of targets that cannot be reached.
    Assignment::Cost longest = 0;
};

/// Keeps the step tables of one room, for all the searches in it. Any thread may use it.
class StepTableCache {
public:
    /// Returns the table that is kept for the breed, and first calls `make` for it if there is none. The meter is
    /// charged the same work either way, so that a cache changes nothing but the time.
    template <typename Make>
    std::shared_ptr<const StepTable> get(Breed breed, WorkMeter& meter, const Make& make) {
        std::unique_lock lock(m_mutex);
        Entry entry = m_entries[breed.index()];
        lock.unlock();
        if (entry.table) {
            meter.spend(entry.work);
            return entry.table;
        }
        const std::int64_t before = meter.work();
        entry.table = std::make_shared<const StepTable>(make());
        entry.work = meter.work() - before;
        // A table is incomplete if its search was stopped.
        if (!meter.mustStop()) {
            lock.lock();
            m_entries[breed.index()] = entry;
        }
        return entry.table;
    }

private:
    struct Entry {
        std::shared_ptr<const StepTable> table;
        std::int64_t work = 0;
    };

    std::mutex m_mutex;
    std::array<Entry, kMoverBreeds> m_entries;
};

} // namespace triptych::colorban::solver
