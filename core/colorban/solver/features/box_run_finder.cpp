#include "core/colorban/solver/features/box_run_finder.h"

namespace triptych::colorban::solver {
namespace {

constexpr std::array kClockwise{2, 3, 1, 0};

// Free cells, less their links, plus their squares of four: the regions, less the loops that the hero can walk.
int clutterOf(const Position& position) {
    const SokobanLevel& level = position.level();
    int clutter = 0;
    for (int cell = 0; cell < level.size(); ++cell) {
        const auto& next = level.next[cell];
        const bool left = position.isFree(next[0]);
        const bool up = position.isFree(next[2]);
        clutter += int(position.isFree(FloorCell(cell))) *
                   (1 - left - up + (left & up & position.isFree(level.next[next[0]][2])));
    }
    return clutter;
}

} // namespace

BoxRunFinder::BoxRunFinder(const GoalTable& goalTable, Heuristic& heuristic, WorkMeter& meter)
    : m_goalTable(goalTable), m_level(goalTable.level()), m_heuristic(heuristic), m_meter(meter),
      m_paths(m_level, meter), m_piCorral(goalTable, meter), m_blockings(goalTable, meter) {}

void BoxRunFinder::find(const Position& position, const Regions& regions, FloorCell lastMoved) {
    m_features = {.regions = regions.count(), .clutter = clutterOf(position), .blockings = m_blockings.total(position)};
    m_heuristic.ratePosition(position, m_features);
    m_runs.clear();
    for (const FloorCell box : m_piCorral.boxesToTry(position, regions)) {
        bool canMove = false;
        for (int side = 0; side < kSides; ++side)
            canMove |= regions.reaches(m_level.next[box][side]) && m_goalTable.canStep(position, box, side);
        if (canMove && box != lastMoved && !m_meter.mustStop())
            addRuns(position, regions, box);
    }
}

void BoxRunFinder::trace(const Position& position, const Regions& regions, BoxRun run, std::vector<BoxStep>& steps) {
    m_paths.connectivity().analyzeWithout(position, run.from);
    const auto destinations =
        m_paths.explore(m_goalTable.direction(), run.from, regions.sidesReached(run.from), &m_goalTable.live());
    const auto isEnd = [&](const BoxPaths::Destination& destination) {
        return destination.cell == run.to && (destination.sides >> run.side) & 1;
    };
    m_paths.trace(m_goalTable.direction(), *std::ranges::find_if(destinations, isEnd), steps);
}

void BoxRunFinder::addRuns(const Position& position, const Regions& regions, FloorCell box) {
    SideConnectivity& connectivity = m_paths.connectivity();
    connectivity.analyzeWithout(position, box);
    Features withoutBox = m_features;
    withoutBox.regions -= connectivity.parts(box);
    withoutBox.clutter -= clutterAt(box);
    withoutBox.blockings -= m_blockings.at(position, box, box);
    const auto& around = m_level.next[box];
    const auto corral =
        std::ranges::find_if(around, [&](FloorCell s) { return position.isFree(s) && !regions.reaches(s); });

    const std::size_t first = m_runs.size();
    const auto destinations =
        m_paths.explore(m_goalTable.direction(), box, regions.sidesReached(box), &m_goalTable.live());
    for (const BoxPaths::Destination& destination : destinations.subspan(1)) {
        Features features = withoutBox;
        features.regions += connectivity.parts(destination.cell);
        features.clutter += clutterAt(destination.cell);
        features.blockings += m_blockings.at(position, destination.cell, box);
        const bool explores =
            corral != around.end() && connectivity.reaches(destination.cell, destination.side, *corral);
        m_runs.push_back({{box, destination.cell, destination.side, false}, features, explores});
    }
    // Rating a run looks at the cells round its end for each of three features.
    constexpr int kWorkPerRun = 7;
    m_meter.spend(kWorkPerRun * std::ssize(destinations));
    if (m_runs.size() > first)
        m_heuristic.rateRuns(position, std::span(m_runs).subspan(first));
}

// What a box on this cell adds to clutterOf().
int BoxRunFinder::clutterAt(FloorCell cell) const {
    const SideConnectivity& floor = m_paths.connectivity();
    const auto& next = m_level.next[cell];
    int clutter = -1;
    for (int side = 0; side < kSides; ++side) {
        const int turned = kClockwise[side];
        const bool square = int(floor.isFree(next[turned])) & floor.isFree(m_level.next[next[side]][turned]);
        clutter += floor.isFree(next[side]) & !square;
    }
    return clutter;
}

} // namespace triptych::colorban::solver
