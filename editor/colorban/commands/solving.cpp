#include "editor/colorban/commands/solving.h"

#include "core/colorban/gamion/moves.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QJsonArray>

namespace triptych::colorban {
namespace {

QString pathOf(const Level& level, const Solution& solution) {
    Play play(level.board, level.game);
    play.replay(solution.moves);
    return QString::fromUtf8(movesText(play, moversOf(level.board)));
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

QJsonValue countsJson(const std::optional<Counts>& counts) {
    return counts ? QJsonObject{{"moves", counts->moves}, {"interactions", counts->interactions}} : QJsonValue();
}

QString solutionLines(const Level& level, const SolvedMap& solved, int map) {
    const Solution& solution = solved.solution;
    if (!level.fault().isEmpty())
        return Tr::tr("map %1: %2").arg(map).arg(level.fault()) + '\n';
    QString verdict =
        solution.verdict == Verdict::Unsolvable ? Tr::tr("cannot be won") : Tr::tr("not decided within the limits");
    if (solution.verdict == Verdict::Solved)
        verdict = Tr::tr("can be won in %1").arg(countsInWords(solution.counts));
    if (solution.optimal) {
        verdict = solution.optimal == Metric::Moves ? Tr::tr("%1, the fewest moves").arg(verdict)
                                                    : Tr::tr("%1, the fewest interactions").arg(verdict);
    }
    if (solved.was)
        verdict = Tr::tr("%1; it was %2").arg(verdict, countsInWords(*solved.was));
    const QString line = Tr::tr("map %1: %2 (%3 s)").arg(map).arg(verdict).arg(solution.seconds, 0, 'f', 2) + '\n';
    return solution.moves.empty() ? line : line + "  " + pathOf(level, solution) + '\n';
}

} // namespace

cli::Options solvingOptions(const cli::Option& metric) {
    const cli::Options options{
        cli::timeLimitOption(),
        {"work-limit", "N", Tr::tr("Give up on a map after about this many positions, in place of a time.")},
        cli::threadsOption(),
        {"memory", "MB", Tr::tr("Give up on a map at this many megabytes.")},
        metric,
        {"write", {}, Tr::tr("Store the solutions in the file.")},
    };
    return collectionOptions() + options;
}

Result<SolveOptions> solveOptionsOf(const cli::Request& request, const QString& metric) {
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
    if (!request.has(metric))
        return options;
    const QString value = request.value(metric);
    if (value != "moves" && value != "pushes")
        return failure(Tr::tr("--%1 takes “moves” or “pushes”, not “%2”.").arg(metric, value));
    options.optimal = value == "moves" ? Metric::Moves : Metric::Pushes;
    return options;
}

Result<cli::Answer> solveEach(const cli::Request& request, bool shortens,
                              const std::function<SolvedMap(const CollectionSnapshot&, int index)>& solveOne) {
    const Result<OpenCollection> open = openCollection(request);
    if (!open)
        return failure(open.error());
    if (request.has("write") && open->slc)
        return failure(Tr::tr("An SLC file cannot hold solutions. Convert it to .sok first."));

    cli::Answer answer;
    QJsonArray solutions;
    const CollectionSnapshot& snapshot = open->snapshot;
    Edits stores;
    for (const int index : open->maps) {
        const Level level = snapshot.level(index);
        SolvedMap solved;
        // The solver survives a lack of memory by itself, but the engine of a huge map may already be too much.
        try {
            if (level.fault().isEmpty())
                solved = solveOne(snapshot, index);
        } catch (const std::bad_alloc&) {
            solved.solution.stoppedBy = StopReason::Memory;
        }
        const Solution& solution = solved.solution;
        QJsonObject json = solutionJson(level, solution, index + 1);
        if (shortens)
            json["was"] = countsJson(solved.was);
        solutions.append(json);
        answer.text += solutionLines(level, solved, index + 1);
        answer.yes = answer.yes && solution.verdict == Verdict::Solved;
        append(stores, solved.store);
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

QString countsInWords(const Counts& counts) {
    return Tr::tr("%1 and %2")
        .arg(Tr::tr("%n move(s)", nullptr, counts.moves), Tr::tr("%n interaction(s)", nullptr, counts.interactions));
}

} // namespace triptych::colorban
