#include "core/colorban/results/shortening.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/solving.h"
#include "editor/commands/interruption.h"

#include <QDeadlineTimer>
#include <mutex>

namespace triptych::colorban {
namespace {

/// Gains come by the dozen at first, and nobody reads more than a line in this time.
constexpr std::chrono::seconds kTimeBetweenGains(1);

SolvedMap shortenOne(const cli::Request& request, const CollectionSnapshot& snapshot, int index, SolveOptions options) {
    const Metric by = std::exchange(options.optimal, {}).value_or(Metric::Moves);
    std::stop_source stop;
    std::mutex mutex;
    std::optional<Counts> untold;
    QDeadlineTimer silence(kTimeBetweenGains);
    const auto hear = [&](const Shortening& state) {
        const std::lock_guard lock(mutex);
        if (state.best.verdict == Verdict::Solved && !request.has("json"))
            untold = Counts{.moves = state.figures.moves, .interactions = state.figures.pushes};
    };
    options.progress = [&](const SolveProgress&) {
        const std::lock_guard lock(mutex);
        if (cli::Interruption::hasCome())
            stop.request_stop();
        if (untold && silence.hasExpired()) {
            cli::remark(Tr::tr("map %1: %2 so far").arg(index + 1).arg(countsInWords(*std::exchange(untold, {}))));
            silence.setRemainingTime(kTimeBetweenGains);
        }
    };
    if (cli::Interruption::hasCome())
        stop.request_stop();

    const Shortening shortening = shortenMap(snapshot, index, -1, by, options, stop.get_token(), hear);
    SolvedMap solved{shortening.best};
    if (solved.solution.verdict == Verdict::Solved)
        solved.was = Counts{.moves = shortening.first.moves, .interactions = shortening.first.pushes};
    if (request.has("write"))
        solved.store = storeShortenings(snapshot, {shortening});
    return solved;
}

Result<cli::Answer> runShorten(const cli::Request& request) {
    const Result<SolveOptions> options = solveOptionsOf(request, "by");
    if (!options)
        return failure(options.error());
    const cli::Interruption interruption;
    return solveEach(request, true, [&](const CollectionSnapshot& snapshot, int index) {
        return shortenOne(request, snapshot, index, *options);
    });
}

} // namespace

cli::Command shortenCommand() {
    return {"shorten", Tr::tr("Make the solutions of a collection shorter. Ctrl+C keeps the best so far."),
            solvingOptions({"by", "moves|pushes", Tr::tr("Look for the fewest of these. The default is moves.")}),
            runShorten};
}

} // namespace triptych::colorban
