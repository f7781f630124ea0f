#include "core/colorban/solver/features/feature_searches.h"

#include "core/colorban/solver/pushes/walk.h"

namespace triptych::colorban::solver {
namespace {

constexpr std::int64_t kFirstPlanningWork = 2'000'000;

} // namespace

PackingSearch::PackingSearch(const Maze& maze, Exits exits, int seed, const Watch& limits)
    : Search(limits), m_seed(seed), m_course(maze, Way::Push, watch()), m_deadlocks(m_course, watch()),
      m_unpacking(maze, exits, seed, watch()), m_planUntil(watch().work() + kFirstPlanningWork) {}

Outcome PackingSearch::step() {
    // The work goes in spans, each ending three times as late as the one before. Planning gets half of each.
    if (!m_tree || (watch().work() > m_planUntil * 2 / 3 && m_boxesUnplanned > 0)) {
        plan();
        return Outcome::Searching;
    }
    if (m_tree->exhausted())
        return Outcome::Exhausted;
    const std::optional<NodeId> id = m_tree->grow();
    if (!id || !m_course.allOnGoals(m_tree->layout()))
        return Outcome::Searching;
    m_won = *id;
    return Outcome::Solved;
}

void PackingSearch::plan() {
    if (!m_unpacking.finished() && watch().work() < m_planUntil) {
        m_unpacking.step();
        return;
    }
    m_planUntil *= 3;
    if (!m_tree || m_unpacking.boxesLeft() < m_boxesUnplanned) {
        m_earlierPositions = positions();
        m_tree.reset();
        m_guide.emplace(m_course, m_unpacking.order(), watch());
        m_tree.emplace(m_course, *m_guide, m_deadlocks, m_seed, watch());
    }
    m_boxesUnplanned = m_unpacking.finished() ? 0 : m_unpacking.boxesLeft();
}

std::vector<Press> PackingSearch::solution() {
    return pressesFor(m_course.maze(), m_tree->pushes(m_won));
}

std::size_t PackingSearch::bytes() const {
    return m_course.bytes() + m_deadlocks.bytes() + m_unpacking.bytes() + (m_tree ? m_tree->bytes() : 0);
}

MeetingSearch::Half::Half(const Maze& maze, Way way, Measure measure, int seed, Watch& watch)
    : course(maze, way, watch), guide(course, measure, watch), deadlocks(course, watch),
      tree(course, guide, deadlocks, seed, watch) {}

MeetingSearch::MeetingSearch(const Maze& maze, Measure measure, int seed, const Watch& limits)
    : Search(limits), m_forward(maze, Way::Push, measure, seed, watch()),
      m_backward(maze, Way::Pull, measure, seed, watch()) {}

Outcome MeetingSearch::step() {
    const bool forward = m_forward.work <= m_backward.work;
    Half& half = forward ? m_forward : m_backward;
    Half& other = forward ? m_backward : m_forward;
    if (half.tree.exhausted())
        return Outcome::Exhausted;
    const std::int64_t before = watch().work();
    const std::optional<NodeId> id = half.tree.grow();
    half.work += watch().work() - before;
    if (!id)
        return Outcome::Searching;
    half.meeting = *id;
    // The backward search may not have planted all its roots yet.
    other.meeting = other.tree.table().find(half.tree.table().key(*id)).value_or(kNoNode);
    const bool won = other.meeting != kNoNode || (forward && half.course.allOnGoals(half.tree.layout()));
    return won ? Outcome::Solved : Outcome::Searching;
}

std::vector<Press> MeetingSearch::solution() {
    std::vector<Shove> pushes = m_forward.tree.pushes(m_forward.meeting);
    if (m_backward.meeting != kNoNode)
        std::ranges::copy(m_backward.tree.pushes(m_backward.meeting), std::back_inserter(pushes));
    return pressesFor(m_forward.course.maze(), pushes);
}

} // namespace triptych::colorban::solver
