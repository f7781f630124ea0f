#include "core/colorban/gamion/moves.h"
#include "core/colorban/solver/store/store_solution.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"

#include <QJsonArray>

namespace triptych::colorban {
namespace {

Result<SolveOptions> solveOptionsOf(const cli::Request& request) {
    const Result<double> seconds = request.number("time-limit", 10, 0, 1e7);
    if (!seconds)
        return failure(seconds.error());
    const Result<int> megabytes = request.wholeNumber("memory", 1024, 1, 1 << 16);
    if (!megabytes)
        return failure(megabytes.error());
    const Result<int> threads = request.wholeNumber("threads", 0, 0, 256);
    if (!threads)
        return failure(threads.error());
    SolveOptions options{std::chrono::duration<double>(*seconds), std::size_t(*megabytes) << 20, *threads};
    if (request.has("work-limit")) {
        const Result<double> positions = request.number("work-limit", 0, 0, 1e15);
        if (!positions)
            return failure(positions.error());
        options.workLimit = std::size_t(*positions);
        if (!request.has("time-limit"))
            options.timeLimit.reset();
    }
    if (!request.has("optimal"))
        return options;
    const QString metric = request.value("optimal");
    if (metric != "moves" && metric != "pushes")
        return failure(Tr::tr("--optimal takes “moves” or “pushes”, not “%1”.").arg(metric));
    options.optimal = metric == "moves" ? Metric::Moves : Metric::Pushes;
    return options;
}

QString pathOf(const Level& level, const Solution& solution) {
    Play play(level.board, level.game);
    play.replay(solution.moves);
    return QString::fromUtf8(movesText(play, moversOf(level.board)));
}

// The solver survives a lack of memory by itself, but the engine of a huge map may already be too much.
Solution solveLevel(const Level& level, const SolveOptions& options) {
    try {
        return level.fault().isEmpty() ? solve(Engine(level.board, level.game), options) : Solution();
    } catch (const std::bad_alloc&) {
        return {.stoppedBy = StopReason::Memory};
    }
}

QJsonValue stopReasonJson(std::optional<StopReason> reason) {
    if (!reason)
        return {};
    switch (*reason) {
    case StopReason::Time: return "time";
    case StopReason::Work: return "work";
    case StopReason::Memory: return "memory";
    case StopReason::Cancel: return "cancel";
    }
    return {};
}

QJsonObject solutionJson(const Level& level, const Solution& solution, int map) {
    const bool solved = solution.verdict == Verdict::Solved;
    const auto ifSolved = [solved](const QJsonValue& value) { return solved ? value : QJsonValue(); };
    const QJsonValue optimal = solution.optimal == Metric::Moves ? "moves" : "pushes";
    QJsonObject json{{"map", map},
                     {"status", solved                                    ? "solved"
                                : solution.verdict == Verdict::Unsolvable ? "unsolvable"
                                                                          : "unknown"},
                     {"path", ifSolved(pathOf(level, solution))},
                     {"moves", ifSolved(solution.counts.moves)},
                     {"interactions", ifSolved(solution.counts.interactions)},
                     {"optimal", solution.optimal ? optimal : QJsonValue()},
                     {"seconds", solution.seconds},
                     {"positions", qint64(solution.positions)},
                     {"work", qint64(solution.work)},
                     {"decided_by", solution.decidedBy.empty()
                                        ? QJsonValue()
                                        : QString::fromStdString(std::string(solution.decidedBy))},
                     {"stopped_by", stopReasonJson(solution.stoppedBy)}};
    if (!level.fault().isEmpty())
        json["error"] = level.fault();
    return json;
}

QString solutionLines(const Level& level, const Solution& solution, int map) {
    if (!level.fault().isEmpty())
        return Tr::tr("map %1: %2").arg(map).arg(level.fault()) + '\n';
    QString verdict =
        solution.verdict == Verdict::Unsolvable ? Tr::tr("cannot be won") : Tr::tr("not decided within the limits");
    if (solution.verdict == Verdict::Solved) {
        verdict = Tr::tr("can be won in %1 and %2")
                      .arg(Tr::tr("%n move(s)", nullptr, solution.counts.moves),
                           Tr::tr("%n interaction(s)", nullptr, solution.counts.interactions));
    }
    if (solution.optimal) {
        verdict = solution.optimal == Metric::Moves ? Tr::tr("%1, the fewest moves").arg(verdict)
                                                    : Tr::tr("%1, the fewest interactions").arg(verdict);
    }
    const QString line = Tr::tr("map %1: %2 (%3 s)").arg(map).arg(verdict).arg(solution.seconds, 0, 'f', 2) + '\n';
    return solution.moves.empty() ? line : line + "  " + pathOf(level, solution) + '\n';
}

Result<cli::Answer> runSolve(const cli::Request& request) {
    const Result<SolveOptions> options = solveOptionsOf(request);
    if (!options)
        return failure(options.error());
    const Result<OpenCollection> open = openCollection(request);
    if (!open)
        return failure(open.error());
    const bool writes = request.has("write");
    if (writes && open->slc)
        return failure(Tr::tr("An SLC file cannot hold solutions. Convert it to .sok first."));

    cli::Answer answer;
    QJsonArray solutions;
    const CollectionSnapshot& snapshot = open->snapshot;
    Edits stores;
    for (const int index : open->maps) {
        const Level level = snapshot.level(index);
        const Solution solution = solveLevel(level, *options);
        solutions.append(solutionJson(level, solution, index + 1));
        answer.text += solutionLines(level, solution, index + 1);
        answer.yes = answer.yes && solution.verdict == Verdict::Solved;
        if (writes)
            append(stores, storeSolution(snapshot, index, solution));
    }
    if (solutions.isEmpty())
        answer.text = Tr::tr("There is no map to solve.") + '\n';
    answer.json = {{"solutions", solutions}};

    if (stores.empty())
        return answer;
    // A long search gives the author time to save the file again.
    if (readBytes(request.path) != encode(request.source))
        answer.error = Tr::tr("%1 changed during the search, so the solutions were not stored.").arg(request.path);
    else if (const Result<> stored =
                 writeSource(request.path, {request.source.text.edited(stores), request.source.encoding});
             !stored)
        answer.error = stored.error();
    return answer;
}

} // namespace

cli::Command solveCommand() {
    const cli::Options options{
        cli::timeLimitOption(),
        {"work-limit", "N", Tr::tr("Give up on a map after about this many positions, in place of a time.")},
        cli::threadsOption(),
        {"memory", "MB", Tr::tr("Give up on a map at this many megabytes.")},
        {"optimal", "moves|pushes", Tr::tr("Prove that the solution has the fewest of these.")},
        {"write", {}, Tr::tr("Store the solutions in the file.")},
    };
    return {"solve", Tr::tr("Find out whether the maps of a collection can be won, and how."),
            collectionOptions() + options, runSolve};
}

} // namespace triptych::colorban
