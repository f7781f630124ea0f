#include "core/colorban/solver/features/packing_guide.h"

namespace triptych::colorban::solver {

PackingGuide::PackingGuide(const Course& course, const PackingOrder& order, Watch& watch)
    : m_course(course), m_watch(watch), m_deadlines(course.maze().size()), m_stageIfFilled(course.maze().size()) {
    const Maze& maze = course.maze();
    for (const std::vector<Spot>& spots : order)
        m_stages.push_back({SpotSet(maze, spots), spots});
    BoxPaths paths(maze, watch);
    for (std::size_t stage = 1; stage < order.size() && !watch.expired(); ++stage) {
        if (order[stage].size() == order[stage - 1].size())
            continue;
        const Layout before(maze, order[stage - 1]);
        const Spot entry = *std::ranges::find_if(order[stage], [&](Spot spot) { return before.isFree(spot); });
        paths.detours().survey(before);
        for (const auto& stop : paths.exploreFromAnySide(Way::Pull, entry))
            m_deadlines[stop.spot] = int(stage);
    }
}

void PackingGuide::ratePosition(const Layout& layout, Features& features) {
    int reached = 0;
    for (int i = 0; i < std::ssize(m_stages); ++i) {
        Stage& stage = m_stages[i];
        stage.missing = int(stage.list.size()) - stage.spots.countShared(layout.boxSet());
        if (stage.missing == 0)
            reached = i;
        if (stage.missing == 1)
            stage.gap = *std::ranges::find_if(stage.list, [&](Spot spot) { return layout.isFree(spot); });
    }
    features.remaining = int(m_stages.size()) - 1 - reached;
    countDeadlines(layout, reached, m_course.maze().wall());
    features.strays = strays(reached, -1);
    for (const Spot box : layout.boxes())
        features.distance += m_course.nearest(box);
}

void PackingGuide::rateHauls(const Layout& layout, std::span<RatedHaul> hauls) {
    const Spot from = hauls.front().haul.from;
    int stageIfLifted = 0;
    std::ranges::fill(m_stageIfFilled, 0);
    for (int i = 0; i < std::ssize(m_stages); ++i) {
        const Stage& stage = m_stages[i];
        if (stage.missing == 0 && !stage.spots.has(from))
            stageIfLifted = i;
        else if (stage.missing + stage.spots.has(from) == 1)
            m_stageIfFilled[stage.missing == 0 ? from : stage.gap] = i;
    }
    int counted = -1;
    std::pair known{-1, 0};
    for (RatedHaul& rated : hauls) {
        const Spot to = rated.haul.to;
        const int stage = std::max(stageIfLifted, m_stageIfFilled[to]);
        const int deadline = m_stages[stage].spots.has(to) ? -1 : m_deadlines[to];
        const bool isNewStage = std::exchange(counted, stage) != stage;
        if (isNewStage)
            countDeadlines(layout, stage, from);
        if (isNewStage || known.first != deadline) {
            known = {deadline, strays(stage, deadline)};
            m_watch.spend(std::ssize(m_stages) / 2);
        }
        rated.features.remaining = int(m_stages.size()) - 1 - stage;
        rated.features.strays = known.second;
        rated.features.distance += m_course.nearest(to) - m_course.nearest(from);
    }
}

void PackingGuide::countDeadlines(const Layout& layout, int stage, Spot except) {
    m_boxesDue.assign(m_stages.size(), 0);
    for (const Spot box : layout.boxes()) {
        if (box != except && !m_stages[stage].spots.has(box))
            ++m_boxesDue[m_deadlines[box]];
    }
}

// The boxes that are left over when each later stage takes the loose box whose deadline is nearest.
int PackingGuide::strays(int stage, int extraDeadline) const {
    int due = 0;
    int most = 0;
    for (int i = 0; i < std::ssize(m_stages); ++i) {
        due += m_boxesDue[i] + (i == extraDeadline);
        const int taken = i > stage ? int(m_stages[i].list.size() - m_stages[stage].list.size()) : 0;
        most = std::max(most, due - taken);
    }
    return most;
}

} // namespace triptych::colorban::solver
