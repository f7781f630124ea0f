#include "core/colorban/solver/features/packing_heuristic.h"

#include "core/colorban/solver/pushes/box_paths.h"

namespace triptych::colorban::solver {

PackingHeuristic::PackingHeuristic(const GoalTable& goalTable, const PackingOrder& order, WorkMeter& meter)
    : m_goalTable(goalTable), m_meter(meter), m_lastPhases(goalTable.level().size()),
      m_phaseIfFilled(goalTable.level().size()) {
    const SokobanLevel& level = goalTable.level();
    for (const std::vector<FloorCell>& cells : order)
        m_phases.push_back({CellSet(level, cells), cells});
    BoxPaths paths(level, meter);
    for (std::size_t phase = 1; phase < order.size() && !meter.mustStop(); ++phase) {
        if (order[phase].size() == order[phase - 1].size())
            continue;
        const Position before(level, order[phase - 1]);
        const FloorCell entry =
            *std::ranges::find_if(order[phase], [&](FloorCell cell) { return before.isFree(cell); });
        paths.connectivity().analyze(before);
        for (const auto& destination : paths.exploreFromAnySide(SearchDirection::Backward, entry))
            m_lastPhases[destination.cell] = int(phase);
    }
}

void PackingHeuristic::ratePosition(const Position& position, Features& features) {
    int reached = 0;
    for (int i = 0; i < std::ssize(m_phases); ++i) {
        Phase& phase = m_phases[i];
        phase.missing = int(phase.list.size()) - phase.cells.countShared(position.boxSet());
        if (phase.missing == 0)
            reached = i;
        if (phase.missing == 1)
            phase.gap = *std::ranges::find_if(phase.list, [&](FloorCell cell) { return position.isFree(cell); });
    }
    features.remaining = int(m_phases.size()) - 1 - reached;
    countLastPhases(position, reached, m_goalTable.level().wall());
    features.outOfPlan = outOfPlan(reached, -1);
    for (const FloorCell box : position.boxes())
        features.distance += m_goalTable.nearest(box);
}

void PackingHeuristic::rateRuns(const Position& position, std::span<RatedRun> runs) {
    const FloorCell from = runs.front().run.from;
    int phaseWithoutBox = 0;
    std::ranges::fill(m_phaseIfFilled, 0);
    for (int i = 0; i < std::ssize(m_phases); ++i) {
        const Phase& phase = m_phases[i];
        if (phase.missing == 0 && !phase.cells.has(from))
            phaseWithoutBox = i;
        else if (phase.missing + phase.cells.has(from) == 1)
            m_phaseIfFilled[phase.missing == 0 ? from : phase.gap] = i;
    }
    int counted = -1;
    std::pair known{-1, 0};
    for (RatedRun& rated : runs) {
        const FloorCell to = rated.run.to;
        const int phase = std::max(phaseWithoutBox, m_phaseIfFilled[to]);
        const int lastPhase = m_phases[phase].cells.has(to) ? -1 : m_lastPhases[to];
        const bool isNewPhase = std::exchange(counted, phase) != phase;
        if (isNewPhase)
            countLastPhases(position, phase, from);
        if (isNewPhase || known.first != lastPhase) {
            known = {lastPhase, outOfPlan(phase, lastPhase)};
            // Counting is one quick pass over the phases.
            constexpr int kPhasesPerWork = 2;
            m_meter.spend(std::ssize(m_phases) / kPhasesPerWork);
        }
        rated.features.remaining = int(m_phases.size()) - 1 - phase;
        rated.features.outOfPlan = known.second;
        rated.features.distance += m_goalTable.nearest(to) - m_goalTable.nearest(from);
    }
}

void PackingHeuristic::countLastPhases(const Position& position, int phase, FloorCell except) {
    m_boxesDue.assign(m_phases.size(), 0);
    for (const FloorCell box : position.boxes()) {
        if (box != except && !m_phases[phase].cells.has(box))
            ++m_boxesDue[m_lastPhases[box]];
    }
}

// The boxes that are left over when each later phase takes the loose box whose last phase is nearest.
int PackingHeuristic::outOfPlan(int phase, int extraLastPhase) const {
    int due = 0;
    int most = 0;
    for (int i = 0; i < std::ssize(m_phases); ++i) {
        due += m_boxesDue[i] + (i == extraLastPhase);
        const int taken = i > phase ? int(m_phases[i].list.size() - m_phases[phase].list.size()) : 0;
        most = std::max(most, due - taken);
    }
    return most;
}

} // namespace triptych::colorban::solver
