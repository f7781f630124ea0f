#include "core/colorban/solver/features/haul_finder.h"

namespace triptych::colorban::solver {
namespace {

constexpr std::array kClockwise{2, 3, 1, 0};

// Free spots, less their links, plus their squares of four: the regions, less the loops that the hero can walk.
int clutterOf(const Layout& layout) {
    const Maze& maze = layout.maze();
    int clutter = 0;
    for (int spot = 0; spot < maze.size(); ++spot) {
        const auto& next = maze.next[spot];
        const bool left = layout.isFree(next[0]);
        const bool up = layout.isFree(next[2]);
        clutter +=
            int(layout.isFree(Spot(spot))) * (1 - left - up + (left & up & layout.isFree(maze.next[next[0]][2])));
    }
    return clutter;
}

} // namespace

HaulFinder::HaulFinder(const Course& course, Guide& guide, Watch& watch)
    : m_course(course), m_maze(course.maze()), m_guide(guide), m_watch(watch), m_paths(m_maze, watch),
      m_urgent(course, watch), m_blockings(course, watch) {}

void HaulFinder::find(const Layout& layout, const Regions& regions, Spot lastMoved) {
    m_features = {.regions = regions.count(), .clutter = clutterOf(layout), .blockings = m_blockings.total(layout)};
    m_guide.ratePosition(layout, m_features);
    m_hauls.clear();
    for (const Spot box : m_urgent.boxesToTry(layout, regions)) {
        bool canMove = false;
        for (int side = 0; side < kSides; ++side)
            canMove |= regions.reaches(m_maze.next[box][side]) && m_course.canShove(layout, box, side);
        if (canMove && box != lastMoved && !m_watch.expired())
            addHauls(layout, regions, box);
    }
}

void HaulFinder::trace(const Layout& layout, const Regions& regions, Haul haul, std::vector<Shove>& shoves) {
    m_paths.detours().surveyWithout(layout, haul.from);
    const auto stops = m_paths.explore(m_course.way(), haul.from, regions.sidesReached(haul.from), &m_course.live());
    const auto isEnd = [&](const BoxPaths::Stop& stop) {
        return stop.spot == haul.to && (stop.sides >> haul.side) & 1;
    };
    m_paths.trace(m_course.way(), *std::ranges::find_if(stops, isEnd), shoves);
}

void HaulFinder::addHauls(const Layout& layout, const Regions& regions, Spot box) {
    Detours& detours = m_paths.detours();
    detours.surveyWithout(layout, box);
    Features lifted = m_features;
    lifted.regions -= detours.parts(box);
    lifted.clutter -= clutterAt(box);
    lifted.blockings -= m_blockings.at(layout, box, box);
    const auto& around = m_maze.next[box];
    const auto corral = std::ranges::find_if(around, [&](Spot s) { return layout.isFree(s) && !regions.reaches(s); });

    const std::size_t first = m_hauls.size();
    const auto stops = m_paths.explore(m_course.way(), box, regions.sidesReached(box), &m_course.live());
    for (const BoxPaths::Stop& stop : stops.subspan(1)) {
        Features features = lifted;
        features.regions += detours.parts(stop.spot);
        features.clutter += clutterAt(stop.spot);
        features.blockings += m_blockings.at(layout, stop.spot, box);
        const bool explores = corral != around.end() && detours.reaches(stop.spot, stop.side, *corral);
        m_hauls.push_back({{box, stop.spot, stop.side, false}, features, explores});
    }
    m_watch.spend(7 * std::ssize(stops));
    if (m_hauls.size() > first)
        m_guide.rateHauls(layout, std::span(m_hauls).subspan(first));
}

// What a box on this spot adds to clutterOf().
int HaulFinder::clutterAt(Spot spot) const {
    const Detours& floor = m_paths.detours();
    const auto& next = m_maze.next[spot];
    int clutter = -1;
    for (int side = 0; side < kSides; ++side) {
        const int turned = kClockwise[side];
        const bool square = floor.isFree(next[turned]) & floor.isFree(m_maze.next[next[side]][turned]);
        clutter += floor.isFree(next[side]) & !square;
    }
    return clutter;
}

} // namespace triptych::colorban::solver
