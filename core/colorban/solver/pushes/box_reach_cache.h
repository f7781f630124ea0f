#pragma once

#include "core/colorban/solver/pushes/sokoban_level.h"
#include <mutex>
#include <span>

namespace triptych::colorban::solver {

/// A cell that a box can be taken to, and the steps that this takes.
struct ReachedCell {
    FloorCell cell;
    std::uint16_t steps;
};

/// Keeps the answers of `BoxReach` for one floor. They depend on the walls alone. Any thread may use it.
class BoxReachCache {
public:
    /// The cache can grow with the cube of the floor, to about 20 MB at this size. A larger level gains little from it,
    /// since the search itself then takes nearly all of the time.
    static constexpr int kMostFloorCells = 128;

    explicit BoxReachCache(const SokobanLevel& level) : m_next(level.next), m_byObstacle(level.size() + 1) {}

    /// Tells whether the level has the floor that this cache was made for.
    bool fits(const SokobanLevel& level) const { return level.next == m_next; }

    /// Returns the answer that is kept for this question, and first calls `find` for it if there is none. The answer
    /// stays valid as long as the cache.
    template <typename Find>
    std::span<const ReachedCell> get(FloorCell obstacle, SearchDirection direction, FloorCell from, const Find& find) {
        const std::lock_guard lock(m_mutex);
        auto& answers = m_byObstacle[obstacle];
        answers.resize(m_next.size());
        std::vector<ReachedCell>& answer = answers[from][std::size_t(direction)];
        if (answer.empty())
            answer = find();
        return answer;
    }

private:
    std::vector<std::array<FloorCell, kSides>> m_next;
    std::mutex m_mutex;
    std::vector<std::vector<std::array<std::vector<ReachedCell>, 2>>> m_byObstacle;
};

} // namespace triptych::colorban::solver
