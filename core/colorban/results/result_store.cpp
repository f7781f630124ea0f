#include "core/colorban/results/result_store.h"

#include "core/colorban/gamion/moves.h"
#include "core/colorban/identity/canonical_board.h"
#include "core/colorban/identity/level_key.h"
#include "core/progress/progress_store.h"
#include "core/text/limits.h"

#include <QCborMap>
#include <QCryptographicHash>

namespace triptych::colorban {
namespace {

/// The number is the version of the records' format. Records of another version are never asked for.
const QString kResultKind = QStringLiteral("solve-all-1");

QCborMap ratingRecord(const Rating& rating) {
    const PlayFeatures play = rating.features.play.value_or(PlayFeatures());
    return {{"difficulty", rating.difficulty.value_or(0)},
            {"cause", int(rating.cause)},
            {"estimate", rating.isEstimate},
            {"changesProved", rating.fewestChanges.has_value()},
            {"changes", rating.features.changes},
            {"returns", rating.features.returns},
            {"surprise", play.surprise},
            {"detours", play.detours},
            {"tempting", play.tempting},
            {"traps", play.traps}};
}

double fractionIn(const QCborValue& record, const char* name, double greatest = std::numeric_limits<int>::max()) {
    const double number = record[QLatin1String(name)].toDouble();
    return number > 0 ? std::min(number, greatest) : 0;
}

/// A damaged record must not give a value outside its enumeration, or a count without end.
int numberIn(const QCborValue& record, const char* name, int greatest = std::numeric_limits<int>::max()) {
    return static_cast<int>(fractionIn(record, name, greatest));
}

Rating ratingOfRecord(const QCborValue& record) {
    Rating rating{.verdict = Verdict::Solved,
                  .difficulty = fractionIn(record, "difficulty", 100),
                  .cause = static_cast<Cause>(numberIn(record, "cause", int(Cause::Hindrance))),
                  .isEstimate = record["estimate"].toBool()};
    rating.features = {.changes = numberIn(record, "changes"),
                       .returns = numberIn(record, "returns"),
                       .play = PlayFeatures{.surprise = fractionIn(record, "surprise"),
                                            .detours = numberIn(record, "detours"),
                                            .tempting = numberIn(record, "tempting"),
                                            .traps = numberIn(record, "traps")}};
    if (record["changesProved"].toBool())
        rating.fewestChanges = rating.features.changes;
    return rating;
}

QCborMap lossRecord(const LossReason& loss) {
    return {{"kind", int(loss.kind)},
            {"race", int(loss.race)},
            {"cells", int(loss.cells.size())},
            {"partners", int(loss.partners.size())}};
}

LossReason lossOfRecord(const QCborValue& record) {
    constexpr int kMostCells = limits::kGridSide * limits::kGridSide;
    return {static_cast<LossReason::Kind>(numberIn(record, "kind", int(LossReason::Kind::InTheWay))),
            static_cast<Race>(numberIn(record, "race", int(Race::Box))),
            std::vector<QPoint>(numberIn(record, "cells", kMostCells)),
            std::vector<QPoint>(numberIn(record, "partners", kMostCells))};
}

} // namespace

std::optional<SolveResult> resultOfRecord(const QByteArray& bytes, const Level& level) {
    const QCborValue record = QCborValue::fromCbor(bytes);
    if (!record.isMap())
        return std::nullopt;
    SolveResult result;
    Solution& solution = result.solution;
    solution.verdict = static_cast<Verdict>(numberIn(record, "verdict", int(Verdict::Unknown)));
    solution.positions = numberIn(record, "positions");
    solution.seconds = fractionIn(record, "seconds");
    if (record["loss"].isMap())
        result.loss = lossOfRecord(record["loss"]);
    if (solution.verdict != Verdict::Solved)
        return result;
    const CanonicalBoard form = canonicalBoard(level.board, level.game);
    solution.moves =
        form.originalMoves(level.board, readMoves(record["moves"].toByteArray(), moversOf(form.board), false).moves);
    Play play(level.board, level.game);
    if (!play.replay(solution.moves) || !play.isWon())
        return std::nullopt;
    solution.counts = play.counts();
    solution.optimal = record["fewestMoves"].toBool() ? std::optional(Metric::Moves) : std::nullopt;
    result.figures = figuresOf(play);
    if (record["rating"].isMap())
        result.rating = ratingOfRecord(record["rating"]);
    return result;
}

QByteArray resultKey(const Level& level) {
    if (!level.fault().isEmpty())
        return {};
    // The level's key leaves out where the heroes stand, which a solution depends on.
    const CanonicalBoard form = canonicalBoard(level.board, level.game);
    const Board& deciding = form.outsideDecides ? level.board : form.board;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(levelKey(level.board, level.game));
    hash.addData(QByteArrayView(std::as_bytes(deciding.cells.cells())));
    return hash.result();
}

void keepResult(ProgressStore& store, const Level& level, const SolveResult& result) {
    const QByteArray key = resultKey(level);
    if (key.isEmpty())
        return;
    const Solution& solution = result.solution;
    const CanonicalBoard form = canonicalBoard(level.board, level.game);
    const QCborMap record{
        {"verdict", int(solution.verdict)},
        {"moves", movesText(form.canonicalMoves(level.board, solution.moves), moversOf(form.board), {})},
        {"fewestMoves", solution.optimal == Metric::Moves},
        {"positions", static_cast<qint64>(solution.positions)},
        {"seconds", solution.seconds},
        {"rating", result.rating.difficulty ? ratingRecord(result.rating) : QCborValue()},
        {"loss", result.loss ? lossRecord(*result.loss) : QCborValue()}};
    store.keep(kResultKind, key, {record.toCborValue().toCbor()});
}

std::vector<std::optional<SolveResult>> recallResults(ProgressStore& store, const CollectionSnapshot& snapshot,
                                                      const std::vector<int>& indexes, const std::stop_token& stop) {
    QList<QByteArray> keys;
    for (const int index : indexes)
        keys << (stop.stop_requested() ? QByteArray() : resultKey(snapshot.level(index)));
    const Records records = stop.stop_requested() ? Records() : store.find(kResultKind, keys);
    std::vector<std::optional<SolveResult>> results(indexes.size());
    for (qsizetype nth = 0; nth < keys.size() && !stop.stop_requested(); ++nth) {
        if (records.contains(keys[nth]))
            results[nth] = resultOfRecord(records[keys[nth]].value, snapshot.level(indexes[nth]));
    }
    return results;
}

} // namespace triptych::colorban
