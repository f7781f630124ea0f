#include "core/colorban/diagnosis/map_analysis.h"
#include "core/colorban/difficulty/wording.h"
#include "core/colorban/gamion/moves.h"
#include "core/colorban/solver/store/judge.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"

#include <QJsonArray>

namespace triptych::colorban {
namespace {

/// Without --work-limit, the proof of the fewest changes may take about two seconds and 300 MB.
constexpr std::size_t kProofPositions = 2'000'000;

struct AnalysisLimits {
    std::optional<std::chrono::duration<double>> time;
    std::optional<std::size_t> work;
};

Result<AnalysisLimits> analysisLimitsOf(const cli::Request& request) {
    const Result<double> seconds = request.number("time-limit", 10, 0, 1e7);
    if (!seconds)
        return failure(seconds.error());
    // Nothing in a map's analysis is random, so every seed gives the same answer.
    if (const Result<int> seed = request.wholeNumber("seed", 1, 0, INT_MAX); !seed)
        return failure(seed.error());
    const Result<double> positions = request.number("work-limit", 0, 0, 1e15);
    if (!positions)
        return failure(positions.error());
    AnalysisLimits limits;
    if (request.has("work-limit"))
        limits.work = std::size_t(*positions);
    if (request.has("time-limit") || !limits.work)
        limits.time = std::chrono::duration<double>(*seconds);
    return limits;
}

MapAnalysis analyzeLevel(const Level& level, const QByteArrayList& stored, const AnalysisLimits& limits) {
    if (!level.fault().isEmpty())
        return {};
    RatingOptions options;
    if (limits.time)
        options.deadline = JobClock::now() + std::chrono::duration_cast<JobClock::duration>(*limits.time);
    if (const int best = bestWinner(level.board, level.game, stored); best >= 0)
        options.knownSolution = readMoves(stored[best], moversOf(level.board), true).moves;
    else
        options.solverPositions = SIZE_MAX;
    if (limits.work) {
        options.positions = std::min(options.positions, *limits.work);
        options.solverPositions = std::min(options.solverPositions, *limits.work);
    }
    return analyzeMap(level.board, level.game, options, limits.work.value_or(kProofPositions));
}

QJsonArray cellsJson(std::span<const QPoint> cells) {
    QJsonArray json;
    for (const QPoint cell : cells)
        json.append(QJsonArray{cell.x(), cell.y()});
    return json;
}

QString cellsText(std::span<const QPoint> cells) {
    QStringList texts;
    for (const QPoint cell : cells)
        texts << QString("[%1, %2]").arg(cell.x()).arg(cell.y());
    return texts.join(' ');
}

QJsonObject analysisJson(const Level& level, const MapAnalysis& analysis, int map) {
    const Rating& rating = analysis.rating;
    const bool inSokobanWords = isSpokenOfAsSokoban(level.board, level.game);
    QJsonObject json{{"map", map},
                     {"status", rating.verdict == Verdict::Solved       ? "solved"
                                : rating.verdict == Verdict::Unsolvable ? "unsolvable"
                                                                        : "unknown"},
                     {"difficulty", rating.difficulty ? QJsonValue(*rating.difficulty) : QJsonValue()},
                     {"estimate", rating.difficulty && rating.isEstimate},
                     {"cause", rating.difficulty ? QJsonValue(causeSentence(rating, inSokobanWords)) : QJsonValue()},
                     {"fewest_changes", rating.fewestChanges ? QJsonValue(*rating.fewestChanges) : QJsonValue()},
                     {"why", QJsonValue()},
                     {"needless_boxes", cellsJson(analysis.needless.boxes)},
                     {"needless_floor", cellsJson(analysis.needless.floor)}};
    if (analysis.why) {
        json["why"] = QJsonObject{{"message", lossSentence(*analysis.why, inSokobanWords)},
                                  {"cells", cellsJson(analysis.why->cellsSpokenOf())}};
    }
    if (!level.fault().isEmpty())
        json["error"] = level.fault();
    return json;
}

QString analysisLines(const Level& level, const MapAnalysis& analysis, int map) {
    const Rating& rating = analysis.rating;
    const bool inSokobanWords = isSpokenOfAsSokoban(level.board, level.game);
    QStringList lines;
    if (!level.fault().isEmpty()) {
        lines << level.fault();
    } else if (analysis.why) {
        lines
            << Tr::tr("cannot be won")
            << (lossSentence(*analysis.why, inSokobanWords) + ' ' + cellsText(analysis.why->cellsSpokenOf())).trimmed();
    } else if (rating.difficulty) {
        lines << Tr::tr("difficulty %1").arg(difficultyText(rating)) << causeSentence(rating, inSokobanWords);
    } else {
        lines << (rating.verdict == Verdict::Solved ? Tr::tr("can be won, but was not rated within the limits")
                                                    : Tr::tr("not decided within the limits"));
    }
    if (!analysis.needless.boxes.empty())
        lines << Tr::tr("Needless boxes: %1").arg(cellsText(analysis.needless.boxes));
    if (!analysis.needless.floor.empty())
        lines << Tr::tr("Needless floor: %1").arg(cellsText(analysis.needless.floor));
    return Tr::tr("map %1: %2").arg(map).arg(lines.join("\n  ")) + '\n';
}

Result<cli::Answer> runAnalyze(const cli::Request& request) {
    const Result<AnalysisLimits> limits = analysisLimitsOf(request);
    if (!limits)
        return failure(limits.error());
    const Result<OpenCollection> open = openCollection(request);
    if (!open)
        return failure(open.error());

    cli::Answer answer;
    QJsonArray maps;
    for (const int index : open->maps) {
        const Level level = open->snapshot.level(index);
        const MapAnalysis analysis = analyzeLevel(level, storedMoves(open->snapshot, index), *limits);
        maps.append(analysisJson(level, analysis, index + 1));
        answer.text += analysisLines(level, analysis, index + 1);
        answer.yes = answer.yes && analysis.rating.verdict == Verdict::Solved;
    }
    if (maps.isEmpty())
        answer.text = Tr::tr("There is no map to analyze.") + '\n';
    answer.json = {{"maps", maps}};
    return answer;
}

} // namespace

cli::Command analyzeCommand() {
    const cli::Options options{
        cli::seedOption(),
        cli::timeLimitOption(),
        {"work-limit", "N", Tr::tr("Give up on a map after about this many positions, in place of a time.")},
    };
    return {"analyze", Tr::tr("Say how hard each map is and what it does not need, or why it cannot be won."),
            collectionOptions() + options, runAnalyze};
}

} // namespace triptych::colorban
