#pragma once

#include "core/colorban/solver/solver.h"
#include "editor/colorban/commands/open_collection.h"
#include "editor/commands/command.h"

namespace triptych::colorban {

/// Returns the options that `solve` and `shorten` share, with `metric` among them.
cli::Options solvingOptions(const cli::Option& metric);

/// Reads those options. The option with the name `metric` goes into `optimal`.
Result<SolveOptions> solveOptionsOf(const cli::Request& request, const QString& metric);

/// What a command found for one map.
struct SolvedMap {
    Solution solution;
    /// The counts of the solution that it began with, if it shortened one.
    std::optional<Counts> was;
    /// The edits that store the solution. They are needed only with --write.
    Edits store;
};

/// Calls `solveOne` for each chosen map that can be read, reports the solutions, and stores them if --write is given.
/// With `shortens`, the report tells what each solution was before.
Result<cli::Answer> solveEach(const cli::Request& request, bool shortens,
                              const std::function<SolvedMap(const CollectionSnapshot&, int index)>& solveOne);

/// Returns "33 moves and 8 interactions".
QString countsInWords(const Counts& counts);

} // namespace triptych::colorban
