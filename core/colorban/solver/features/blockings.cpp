#include "core/colorban/solver/features/blockings.h"

namespace triptych::colorban::solver {
namespace {

constexpr std::size_t kSampledGoals = 8;
/// Learning a spot takes a search of the whole maze. A larger maze learns only those that a box has stood on.
constexpr int kMostSpotsToLearn = 400;

} // namespace

Blockings::Blockings(const Course& course, Watch& watch)
    : m_course(course), m_watch(watch), m_paths(course.maze(), watch), m_openReach(goalsInReach(Layout(course.maze()))),
      m_known(course.maze()), m_blocks(course.maze().size(), m_known), m_blockedBy(m_blocks) {}

int Blockings::at(const Layout& layout, Spot spot, Spot except) {
    if (m_course.maze().size() <= kMostSpotsToLearn)
        learn(spot);
    return m_blocks[spot].countShared(layout.boxSet()) - m_blocks[spot].has(except) +
           m_blockedBy[spot].countShared(layout.boxSet()) - m_blockedBy[spot].has(except);
}

int Blockings::total(const Layout& layout) {
    int total = 0;
    for (const Spot box : layout.boxes()) {
        learn(box);
        total += m_blocks[box].countShared(layout.boxSet());
    }
    return total;
}

void Blockings::learn(Spot spot) {
    if (m_known.has(spot) || m_course.goalSet().has(spot) || m_watch.expired())
        return;
    m_known.add(spot);
    const std::vector<std::uint8_t> reach = goalsInReach(Layout(m_course.maze(), std::span(&spot, 1)));
    for (int other = 0; other < m_course.maze().size(); ++other) {
        if (other != spot && reach[other] != m_openReach[other] && !m_course.goalSet().has(Spot(other))) {
            m_blocks[spot].add(Spot(other));
            m_blockedBy[other].add(spot);
        }
    }
}

// For each spot, one bit for each of an even sample of the goals that a box can reach from it.
std::vector<std::uint8_t> Blockings::goalsInReach(const Layout& walls) {
    const std::vector<Spot>& goals = m_course.goals();
    const std::size_t samples = std::min(kSampledGoals, goals.size());
    std::vector<std::uint8_t> reach(m_course.maze().size());
    m_paths.detours().survey(walls);
    for (std::size_t i = 0; i < samples; ++i) {
        for (const auto& stop : m_paths.exploreFromAnySide(reversed(m_course.way()), goals[i * goals.size() / samples]))
            reach[stop.spot] |= 1U << i;
    }
    return reach;
}

} // namespace triptych::colorban::solver
