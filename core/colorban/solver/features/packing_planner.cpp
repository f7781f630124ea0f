#include "core/colorban/solver/features/packing_planner.h"

#include "core/colorban/solver/pushes/box_paths.h"

namespace triptych::colorban::solver {
namespace {

CellSet exitsOf(const SokobanLevel& level, Exits exits, WorkMeter& meter) {
    const Position full(level, level.targets);
    std::vector<FloorCell> starts;
    std::ranges::copy_if(level.boxes, std::back_inserter(starts), [&](FloorCell box) { return full.isFree(box); });
    CellSet all(level, starts);
    if (exits == Exits::AllStarts)
        return all;
    BoxPaths paths(level, meter);
    paths.connectivity().analyze(full);
    CellSet best(level);
    CellSet covered(level);
    for (int cell = 0; cell < level.size() && !meter.mustStop(); ++cell) {
        // What can be pushed to a cell can be pushed on from it, so a cell that is already covered has no more sources.
        if (level.boardCells[cell] == SokobanLevel::kNoFloor || !full.isFree(FloorCell(cell)) ||
            covered.has(FloorCell(cell)))
            continue;
        CellSet sources(level);
        for (const auto& destination : paths.exploreFromAnySide(SearchDirection::Backward, FloorCell(cell))) {
            covered.add(destination.cell);
            if (all.has(destination.cell))
                sources.add(destination.cell);
        }
        if (sources.countShared(all) > best.countShared(all))
            best = sources;
    }
    return best;
}

} // namespace

PackingPlanner::PackingPlanner(SharedKnowledge& knowledge, Exits exits, const Style& style, WorkMeter& meter)
    : m_goalTable(knowledge.goalTable(SearchDirection::Backward, meter)),
      m_heuristic(*m_goalTable, exitsOf(knowledge.level(), exits, meter)), m_place(knowledge.level()),
      m_tree(knowledge, SearchDirection::Backward, m_place, m_heuristic, style, meter),
      m_fewestLeft(int(knowledge.level().targets.size())) {}

void PackingPlanner::advance() {
    m_tree.grow();
    if (const NodeId best = m_tree.best(); best != kNoNode && std::exchange(m_best, best) != best)
        m_fewestLeft = int(m_tree.boxesOf(best).size());
}

PackingOrder PackingPlanner::order() const {
    std::vector<FloorCell> boxes = m_goalTable->origins();
    PackingOrder order{boxes};
    for (const BoxRun& run : m_best == kNoNode ? std::vector<BoxRun>() : m_tree.runsTo(m_best)) {
        std::erase(boxes, run.from);
        if (!run.leavesBoard)
            boxes.push_back(run.to);
        order.push_back(boxes);
    }
    // Boxes that never got out come first, the farthest from any start before the others.
    std::ranges::stable_sort(boxes, std::greater(), [this](FloorCell box) {
        return m_goalTable->goalSet().has(box) ? GoalTable::kUnreachable : m_goalTable->nearest(box);
    });
    while (!boxes.empty()) {
        boxes.pop_back();
        order.push_back(boxes);
    }
    std::ranges::reverse(order);
    return order;
}

} // namespace triptych::colorban::solver
