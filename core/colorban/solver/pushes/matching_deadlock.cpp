#include "core/colorban/solver/pushes/matching_deadlock.h"

namespace triptych::colorban::solver {

MatchingDeadlock::MatchingDeadlock(const GoalTable& goalTable, WorkMeter& meter)
    : m_goalTable(goalTable), m_meter(meter), m_paths(goalTable.level(), meter), m_frozen(goalTable.level()),
      m_goalWords(goalTable.goals().size() / 64 + 1), m_tableWords(m_goalWords * goalTable.level().size()),
      m_frozenSets(goalTable.level().words()), m_holders(goalTable.goals().size()), m_tried(m_goalWords) {}

bool MatchingDeadlock::isDeadlock(Key boxes, Key frozen) {
    const Word* table = reachTable(frozen);
    m_vacant.assign(m_goalWords, ~Word{0});
    int spare = int(m_goalTable.columns() - m_goalTable.goals().size());
    forEachCell(boxes, [&](FloorCell box) {
        if (hasCell(frozen, box)) {
            spare -= !m_goalTable.goalSet().has(box);
        } else if (spare >= 0 && !m_meter.mustStop()) {
            std::ranges::fill(m_tried, 0);
            spare -= !assign(box, table);
        }
    });
    // A table that was cut short proves nothing.
    return spare < 0 && !m_meter.mustStop();
}

const Word* MatchingDeadlock::reachTable(Key frozen) {
    const auto entry = m_frozenSets.insert(frozen);
    if (entry.isNew) {
        std::vector<Word>& table = m_reaches.emplace_back(m_tableWords);
        m_frozen.setBoxes(frozen);
        m_paths.connectivity().analyze(m_frozen);
        for (std::size_t goal = 0; goal < m_goalTable.goals().size() && !m_meter.mustStop(); ++goal) {
            if (m_frozen.hasBox(m_goalTable.goals()[goal]))
                continue;
            for (const auto& destination :
                 m_paths.exploreFromAnySide(reversed(m_goalTable.direction()), m_goalTable.goals()[goal]))
                table[destination.cell * m_goalWords + goal / 64] |= Word{1} << (goal % 64);
        }
    }
    return m_reaches[entry.id].data();
}

// Gives the box a vacant goal, or else one whose holder can be given another.
bool MatchingDeadlock::assign(FloorCell box, const Word* table) {
    const Word* reach = table + box * m_goalWords;
    // A box looks through its goals at most twice.
    constexpr int kWorkPerBox = 2;
    m_meter.spend(kWorkPerBox);
    for (std::size_t i = 0; i < m_goalWords; ++i) {
        if (const Word vacant = reach[i] & m_vacant[i]) {
            m_vacant[i] ^= vacant & -vacant;
            m_holders[i * 64 + std::countr_zero(vacant)] = box;
            return true;
        }
    }
    for (std::size_t i = 0; i < m_goalWords; ++i) {
        while (const Word untried = reach[i] & ~m_tried[i]) {
            m_tried[i] |= untried & -untried;
            FloorCell& holder = m_holders[i * 64 + std::countr_zero(untried)];
            if (assign(holder, table)) {
                holder = box;
                return true;
            }
        }
    }
    return false;
}

} // namespace triptych::colorban::solver
