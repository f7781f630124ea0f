#include "core/colorban/solver/features/exact_push_search.h"

#include "core/colorban/solver/pushes/push_moves.h"

namespace triptych::colorban::solver {

ExactPushSearch::ExactPushSearch(std::shared_ptr<SharedKnowledge> knowledge, Metric metric,
                                 std::shared_ptr<Frontier> frontier, const WorkMeter& limits)
    : AStarSearch(std::move(frontier), limits), m_knowledge(std::move(knowledge)), m_level(m_knowledge->level()),
      m_metric(metric), m_goalTable(m_knowledge->goalTable(SearchDirection::Forward, meter())),
      m_finder(RunFinder::make(*m_goalTable, meter())),
      m_deadlocks(DeadlockDetector::make(*m_goalTable, m_knowledge->patterns(SearchDirection::Forward), meter())),
      m_bound(*m_goalTable, meter()), m_position(m_level), m_child(m_level.words() + 1) {}

std::vector<Word> ExactPushSearch::startKey() {
    std::ranges::copy(CellSet(m_level, m_level.boxes).words(), m_child.begin());
    placeHero(m_level.hero);
    return m_child;
}

bool ExactPushSearch::expand(Key key, const HeroAction& arrival) {
    const Key boxes = key.first(m_level.words());
    const auto hero = FloorCell(key.back());
    m_finder->enter(boxes, hero);
    if (m_finder->isAtEnd())
        return true;
    const FloorCell moved = arrival.interacts() ? m_level.next[arrival.from][arrival.side] : m_level.wall();
    if (m_deadlocks->examine(boxes, hero, moved))
        return false;
    const bool countsMoves = m_metric == Metric::Moves;
    if (countsMoves) {
        m_position.setBoxes(boxes);
        m_walk.measure(m_position, hero);
        meter().spend(m_level.size() / 2);
    }
    // Opening a corral first costs no pushes, but it may cost moves.
    m_finder->findSteps(!countsMoves, m_pushes);
    for (const BoxStep& push : m_pushes) {
        const FloorCell to = m_level.next[push.from][push.toward];
        std::ranges::copy(boxes, m_child.begin());
        flipCell(m_child, push.from);
        flipCell(m_child, to);
        if (meter().mustStop() || m_deadlocks->glance(Key(m_child).first(boxes.size()), push.from, to))
            continue;
        placeHero(push.from);
        const int walk = countsMoves ? m_walk.steps(m_level.next[push.from][opposite(push.toward)]) : 0;
        offer(m_child, {push.from, to, push.toward}, 1 + walk);
    }
    return false;
}

std::optional<int> ExactPushSearch::boundOf(Key key) {
    // The cap keeps the sum of cost and bound within an int.
    constexpr int kGreatestBound = 1 << 24;
    m_position.setBoxes(key.first(m_level.words()));
    return int(std::min<std::int64_t>(m_bound.of(m_position), kGreatestBound));
}

std::vector<CellMove> ExactPushSearch::movesFor(std::span<const HeroAction> actions) {
    std::vector<BoxStep> pushes;
    for (const HeroAction& action : actions)
        pushes.push_back({FloorCell(action.from), std::uint8_t(action.side)});
    return solver::movesFor(m_level, pushes);
}

// Where walks cost nothing, the hero's region stands for the hero.
void ExactPushSearch::placeHero(FloorCell hero) {
    m_child.back() = m_metric == Metric::Moves ? hero : m_finder->enter(Key(m_child).first(m_level.words()), hero);
}

} // namespace triptych::colorban::solver
