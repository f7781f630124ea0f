#include "core/colorban/solver/pushes/freeze.h"

namespace triptych::colorban::solver {

// All boxes are suspects at first. One that could move if the cleared ones were gone is cleared too.
bool Freeze::isDead(const Layout& layout) {
    m_frozen = layout;
    const auto canMove = [this](Spot box) {
        for (int side = 0; side < kSides; ++side) {
            if (m_course.canShove(m_frozen, box, side))
                return true;
        }
        return false;
    };
    for (bool cleared = true; cleared;) {
        cleared = false;
        for (std::size_t i = m_frozen.boxes().size(); i-- > 0;) {
            if (canMove(m_frozen.boxes()[i])) {
                m_frozen.removeAt(i);
                cleared = true;
            }
        }
    }
    return !m_course.allOnGoals(m_frozen);
}

GoalMatching::GoalMatching(const Course& course, Watch& watch)
    : m_course(course), m_watch(watch), m_paths(course.maze(), watch), m_goalWords(course.goals().size() / 64 + 1),
      m_tableWords(m_goalWords * course.maze().size()), m_frozenSets(Layout::keyWords(course.maze())),
      m_holders(course.goals().size()) {}

bool GoalMatching::isDead(const Layout& layout, Layout& frozen) {
    const Word* table = reachTable(frozen);
    m_vacant.assign(m_goalWords, ~Word{0});
    for (const Spot box : layout.boxes()) {
        m_tried.assign(m_goalWords, 0);
        if (frozen.isFree(box) && (m_watch.expired() || !seat(box, table)))
            return true;
    }
    return false;
}

const Word* GoalMatching::reachTable(Layout& frozen) {
    const auto entry = m_frozenSets.insert(frozen.pack(0));
    if (entry.isNew) {
        std::vector<Word>& table = m_reaches.emplace_back(m_tableWords);
        m_paths.detours().survey(frozen);
        for (std::size_t goal = 0; goal < m_course.goals().size() && !m_watch.expired(); ++goal) {
            if (frozen.hasBox(m_course.goals()[goal]))
                continue;
            for (const auto& stop : m_paths.exploreFromAnySide(reversed(m_course.way()), m_course.goals()[goal]))
                table[stop.spot * m_goalWords + goal / 64] |= Word{1} << (goal % 64);
        }
    }
    return m_reaches[entry.id].data();
}

// Gives the box a vacant goal, or else one whose holder can be seated elsewhere.
bool GoalMatching::seat(Spot box, const Word* table) {
    const Word* reach = table + box * m_goalWords;
    m_watch.spend(2);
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
            Spot& holder = m_holders[i * 64 + std::countr_zero(untried)];
            if (seat(holder, table)) {
                holder = box;
                return true;
            }
        }
    }
    return false;
}

} // namespace triptych::colorban::solver
