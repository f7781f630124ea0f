#include "core/bowling/play/scene_rating.h"

#include "core/bowling/play/scene_progress.h"
#include "core/bowling/play/verdict.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

/// A record of this kind holds a steady aim's counts: its throws, their pins and their clears.
const QString kSteadyRecord = QStringLiteral("steady-throw-1");
/// A smaller fall in difficulty than this is within what another seed can make.
constexpr double kLeastFall = 8;

QByteArray ratingKey(const PlayableScene& playable) {
    const Constants& tuned = playable.constants;
    QByteArray key = progressKey(playable);
    for (const double value : {tuned.gravity, tuned.friction, tuned.groundBounce, tuned.bodyBounce, tuned.rollingDrag,
                               tuned.topSpeed, tuned.throwSeconds})
        key += ' ' + QByteArray::number(value);
    return key;
}

} // namespace

std::optional<SteadyThrow> steadyThrowIn(const Record& record, int pins) {
    const QByteArrayList counts = record.value.split(' ');
    if (counts.size() != 3)
        return std::nullopt;
    const SteadyThrow steady{.throws = counts[0].toInt(), .pinsDown = counts[1].toInt(), .clears = counts[2].toInt()};
    const bool isPossible = steady.throws > 0 && steady.pinsDown >= 0 && steady.meanPins() <= pins &&
                            steady.clears >= 0 && steady.clears <= steady.throws;
    return isPossible ? std::optional(steady) : std::nullopt;
}

SceneRating rateScene(const Result<LoadedScene>& loaded, const Constants& constants, ProgressStore* store, int threads,
                      const std::stop_token& stop) {
    const Result<PlayableScene> playable =
        loaded.and_then([&](const LoadedScene& scene) { return PlayableScene::of(scene, constants); });
    if (!playable)
        return {.sentence = playable.error()};
    Findings findings{.pins = loaded->scene.pinCount()};
    const QByteArray key = ratingKey(*playable);
    findings.steady = steadyThrowIn(store ? store->find(kSteadyRecord, key) : Record(), findings.pins);
    if (!findings.steady && findings.pins > 0) {
        findings = searchThrows(*playable, {.threads = threads, .steadyOnly = true}, stop);
        if (const std::optional<SteadyThrow>& steady = findings.steady; store && findings.complete && steady)
            store->keep(kSteadyRecord, key,
                        {QByteArrayList{QByteArray::number(steady->throws), QByteArray::number(steady->pinsDown),
                                        QByteArray::number(steady->clears)}
                             .join(' ')});
    }
    return {findings.pins > 0 ? difficultyOf(findings) : std::nullopt, verdictOf(findings)};
}

QString verdictOnOrder(const std::vector<SceneRating>& ratings) {
    std::vector<size_t> rated;
    for (size_t index = 0; index < ratings.size(); ++index) {
        if (ratings[index].difficulty)
            rated.push_back(index);
    }
    if (rated.size() < 2)
        return Tr::tr("Fewer than two scenes could be judged.");
    double steepest = kLeastFall;
    QString sentence = Tr::tr("No scene is clearly easier than the one before it.");
    for (size_t at = 1; at < rated.size(); ++at) {
        if (const double fall = *ratings[rated[at - 1]].difficulty - *ratings[rated[at]].difficulty; fall > steepest) {
            steepest = fall;
            sentence = Tr::tr("Scene %1 is easier than scene %2, which comes before it.")
                           .arg(rated[at] + 1)
                           .arg(rated[at - 1] + 1);
        }
    }
    return sentence;
}

} // namespace triptych::bowling
