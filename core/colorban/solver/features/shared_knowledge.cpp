#include "core/colorban/solver/features/shared_knowledge.h"

#include "core/colorban/solver/pushes/walk_distances.h"

namespace triptych::colorban::solver {

SharedKnowledge::SharedKnowledge(SokobanLevel level)
    : m_level(std::move(level)), m_patterns{LostPatterns(m_level), LostPatterns(m_level)}, m_meetingPlace(m_level) {
    const Position start(m_level, m_level.boxes);
    WalkDistances walk;
    walk.measure(start, m_level.hero);
    std::vector<Word> key(start.boxSet().words().begin(), start.boxSet().words().end());
    key.push_back(0);
    while (walk.steps(FloorCell(key.back())) == WalkDistances::kTooFar)
        ++key.back();
    m_meetingPlace.table().insert(key, {});
}

// No thread waits for another's table. Two may make the same one, and an incomplete one is never handed on.
template <typename Table, typename Make>
std::shared_ptr<const Table> SharedKnowledge::keep(std::shared_ptr<const Table>& kept, const WorkMeter& meter,
                                                   const Make& make) {
    std::unique_lock lock(m_mutex);
    if (kept)
        return kept;
    lock.unlock();
    std::shared_ptr<const Table> table = make();
    lock.lock();
    if (!kept && !meter.mustStop()) {
        kept = table;
        m_tableBytes += table->bytes();
    }
    return kept ? kept : table;
}

std::shared_ptr<const GoalTable> SharedKnowledge::goalTable(SearchDirection direction, WorkMeter& meter) {
    return keep(m_goalTables[std::size_t(direction)], meter,
                [&] { return std::make_shared<GoalTable>(m_level, direction, meter); });
}

std::shared_ptr<const BlockingPairs> SharedKnowledge::blockingPairs(const GoalTable& goalTable, WorkMeter& meter) {
    if (m_level.size() > BlockingPairs::kMostCells)
        return nullptr;
    return keep(m_blockingPairs[std::size_t(goalTable.direction())], meter,
                [&] { return std::make_shared<BlockingPairs>(goalTable, meter); });
}

std::size_t SharedKnowledge::bytes() const {
    return m_tableBytes + m_patterns[0].bytes() + m_patterns[1].bytes() + m_meetingPlace.bytes();
}

} // namespace triptych::colorban::solver
