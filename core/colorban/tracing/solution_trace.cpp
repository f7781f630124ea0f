#include "core/colorban/tracing/solution_trace.h"

#include "core/colorban/rules/floor_plan.h"

#include <map>

namespace triptych::colorban {

SolutionTrace traceOf(const Board& board, const Game& game, std::span<const Move> moves) {
    SolutionTrace trace{.visits = Grid<int>(board.cells.size())};
    Engine engine(board, game);
    std::vector<std::vector<QPoint>> ways(engine.moverCount());
    std::vector<size_t> lastSteps(engine.moverCount());
    size_t steps = 0;
    for (size_t next = 0; next < moves.size() && engine.move(moves[next]); ++next) {
        for (const Step& step : engine.steps()) {
            if (ways[step.mover].empty())
                ways[step.mover].push_back(engine.pointOf(step.from));
            ways[step.mover].push_back(engine.pointOf(step.to));
            lastSteps[step.mover] = ++steps;
        }
    }

    const Grid<Plot> plan = floorPlanOf(board.cells);
    std::map<size_t, int> boxesByLastStep;
    for (int mover = 0; mover < engine.moverCount(); ++mover) {
        for (const QPoint cell : ways[mover])
            trace.mostVisits = std::max(trace.mostVisits, ++trace.visits[cell]);
        if (engine.breedOf(mover).race != Race::Box)
            continue;
        if (const QPoint place = engine.pointOf(engine.positions()[mover]); !ways[mover].empty())
            boxesByLastStep[lastSteps[mover]] = mover;
        else if (plan[place] == Plot::Floor)
            trace.unmovedBoxes.push_back(place);
    }
    int filled = 0;
    for (const auto& [lastStep, box] : boxesByLastStep) {
        const bool isHome = engine.isHome(engine.positions()[box], engine.breedOf(box));
        trace.routes.push_back({std::move(ways[box]), isHome ? ++filled : 0});
    }
    return trace;
}

} // namespace triptych::colorban
