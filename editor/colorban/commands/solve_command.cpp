#include "core/colorban/solver/store/store_solution.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/solving.h"

namespace triptych::colorban {
namespace {

Result<cli::Answer> runSolve(const cli::Request& request) {
    const Result<SolveOptions> options = solveOptionsOf(request, "optimal");
    if (!options)
        return failure(options.error());
    const auto solveOne = [&](const CollectionSnapshot& snapshot, int index) {
        const Level level = snapshot.level(index);
        SolvedMap solved{solve(Engine(level.board, level.game), *options)};
        if (request.has("write"))
            solved.store = storeSolution(snapshot, index, solved.solution);
        return solved;
    };
    return solveEach(request, false, solveOne);
}

} // namespace

cli::Command solveCommand() {
    return {"solve", Tr::tr("Find out whether the maps of a collection can be won, and how."),
            solvingOptions({"optimal", "moves|pushes", Tr::tr("Prove that the solution has the fewest of these.")}),
            runSolve};
}

} // namespace triptych::colorban
