#include "core/colorban/solver/features/unpacking.h"

#include "core/colorban/solver/features/advisors.h"

namespace triptych::colorban::solver {
namespace {

SpotSet exitsOf(const Maze& maze, Exits exits, Watch& watch) {
    const Layout full(maze, maze.targets);
    std::vector<Spot> starts;
    std::ranges::copy_if(maze.boxes, std::back_inserter(starts), [&](Spot box) { return full.isFree(box); });
    SpotSet all(maze, starts);
    if (exits == Exits::AllStarts)
        return all;
    BoxPaths paths(maze, watch);
    paths.detours().survey(full);
    SpotSet best(maze);
    SpotSet drained(maze);
    for (int spot = 0; spot < maze.size() && !watch.expired(); ++spot) {
        // What can be pushed to a spot can be pushed on from it, so a spot in an earlier basin has no larger one.
        if (!full.isFree(Spot(spot)) || drained.has(Spot(spot)))
            continue;
        SpotSet basin(maze);
        for (const auto& stop : paths.exploreFromAnySide(Way::Pull, Spot(spot))) {
            drained.add(stop.spot);
            if (all.has(stop.spot))
                basin.add(stop.spot);
        }
        if (basin.countShared(all) > best.countShared(all))
            best = basin;
    }
    return best;
}

} // namespace

ExitGuide::ExitGuide(const Course& course, SpotSet exits)
    : m_exits(std::move(exits)), m_distances(course.maze().size(), course.maze().size()) {
    const std::vector<Spot>& starts = course.goals();
    for (int spot = 0; spot < course.maze().size(); ++spot) {
        for (std::size_t i = 0; i < starts.size(); ++i) {
            if (m_exits.has(starts[i]))
                m_distances[spot] = std::min<int>(m_distances[spot], course.distances(Spot(spot))[i]);
        }
    }
}

void ExitGuide::ratePosition(const Layout& layout, Features& features) {
    features.remaining = int(layout.boxes().size());
    for (const Spot box : layout.boxes())
        features.distance += m_distances[box];
}

void ExitGuide::rateHauls(const Layout& /*layout*/, std::span<RatedHaul> hauls) {
    for (RatedHaul& rated : hauls) {
        rated.haul.vanishes = m_exits.has(rated.haul.to);
        rated.features.distance += m_distances[rated.haul.to] - m_distances[rated.haul.from];
        rated.features.remaining -= rated.haul.vanishes;
    }
}

Unpacking::Unpacking(const Maze& maze, Exits exits, int seed, Watch& watch)
    : m_course(maze, Way::Pull, watch), m_guide(m_course, exitsOf(maze, exits, watch)), m_deadlocks(m_course, watch),
      m_tree(m_course, m_guide, m_deadlocks, seed, watch), m_fewestLeft(int(maze.boxes.size())) {}

void Unpacking::step() {
    const std::optional<NodeId> id = m_tree.grow();
    if (!id || scoreOf(m_tree.features()) >= m_bestScore)
        return;
    m_best = *id;
    m_bestScore = scoreOf(m_tree.features());
    m_fewestLeft = int(m_tree.layout().boxes().size());
}

PackingOrder Unpacking::order() const {
    std::vector<Spot> boxes = m_course.origins();
    PackingOrder order{boxes};
    for (const Haul& haul : m_best == kNoNode ? std::vector<Haul>() : m_tree.haulsTo(m_best)) {
        std::erase(boxes, haul.from);
        if (!haul.vanishes)
            boxes.push_back(haul.to);
        order.push_back(boxes);
    }
    // Boxes that never got out come first, the farthest from any start before the others.
    std::ranges::stable_sort(boxes, std::greater(), [this](Spot box) {
        return m_course.goalSet().has(box) ? Course::kUnreachable : m_course.nearest(box);
    });
    while (!boxes.empty()) {
        boxes.pop_back();
        order.push_back(boxes);
    }
    std::ranges::reverse(order);
    return order;
}

} // namespace triptych::colorban::solver
