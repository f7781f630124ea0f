#pragma once

#include "core/colorban/solver/bitboards/lost_patterns.h"
#include "core/colorban/solver/features/blocking_pairs.h"
#include "core/colorban/solver/features/meeting_place.h"

namespace triptych::colorban::solver {

/// What the searches of one level in rows work out, learn and reach together. Any thread may use it.
class SharedKnowledge {
public:
    explicit SharedKnowledge(SokobanLevel level);

    const SokobanLevel& level() const { return m_level; }
    /// These two make their table when it is first wanted. It is incomplete if the meter says to stop.
    std::shared_ptr<const GoalTable> goalTable(SearchDirection direction, WorkMeter& meter);
    /// This returns null on a level that is too large for the table.
    std::shared_ptr<const BlockingPairs> blockingPairs(const GoalTable& goalTable, WorkMeter& meter);
    LostPatterns& patterns(SearchDirection direction) { return m_patterns[std::size_t(direction)]; }
    /// Returns the positions reached so far, the start among them.
    MeetingPlace& meetingPlace() { return m_meetingPlace; }

    std::size_t bytes() const;

private:
    template <typename Table, typename Make>
    std::shared_ptr<const Table> keep(std::shared_ptr<const Table>& kept, const WorkMeter& meter, const Make& make);

    SokobanLevel m_level;
    std::array<LostPatterns, 2> m_patterns;
    MeetingPlace m_meetingPlace;
    std::mutex m_mutex;
    std::array<std::shared_ptr<const GoalTable>, 2> m_goalTables;
    std::array<std::shared_ptr<const BlockingPairs>, 2> m_blockingPairs;
    std::atomic<std::size_t> m_tableBytes = 0;
};

} // namespace triptych::colorban::solver
