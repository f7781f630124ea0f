#include "core/colorban/difficulty/model.h"

#include <algorithm>
#include <cmath>

namespace triptych::colorban::difficulty {
namespace {

/// The changes term is a half at the changes of a middling level among those that people played.
constexpr double kMiddlingChanges = 5;
/// Every map counts as having this much harmless choice besides its own, so that two or three forced moves are not
/// narrow. It is as much as a dozen choices between two moves.
constexpr double kHarmlessChoices = 8;

/// Below this figure nothing is worth naming as the cause.
constexpr double kNoticeableFigure = 8;
/// From these shares on, traps or detours are what a player notices most. They choose the sentence, not the figure.
constexpr double kManyTraps = 0.4;
constexpr double kManyDetours = 0.25;

double narrownessOf(const Features& features, const Weights& weights) {
    return features.play ? narrownessTerm(*features.play)
                         : weights.leastNarrowness + weights.narrownessOfReturns * returnsTerm(features);
}

} // namespace

double changesTerm(const Features& features) {
    return features.changes / (features.changes + kMiddlingChanges);
}

double returnsTerm(const Features& features) {
    return features.returns / (features.returns + kMiddlingChanges);
}

// A random player can always follow the best solution by luck, so the surprise is at most the choices.
double narrownessTerm(const PlayFeatures& play) {
    return std::min(play.surprise, play.choices) / (play.choices + kHarmlessChoices);
}

double figureOf(const Features& features, const Weights& weights) {
    const double score =
        weights.changes * changesTerm(features) + (1 - weights.changes) * narrownessOf(features, weights);
    // No map comes near a score of 1, so a smooth step spreads the scores over the scale. It keeps their order.
    return std::round(1000 * score * score * (3 - 2 * score)) / 10;
}

Cause causeOf(const Features& features) {
    const Weights weights;
    if (figureOf(features) < kNoticeableFigure)
        return Cause::None;
    if (!features.play ||
        weights.changes * changesTerm(features) >= (1 - weights.changes) * narrownessTerm(*features.play)) {
        if (features.changes == 0)
            return Cause::None;
        return 2 * features.returns > features.changes ? Cause::Hindrance : Cause::Changes;
    }
    const PlayFeatures& play = *features.play;
    const double traps = play.traps / (kManyTraps * std::max(play.tempting, 1));
    const double detours = play.detours / (kManyDetours * std::max(features.interactions, 1));
    if (std::max(traps, detours) < 1)
        return Cause::Wandering;
    return traps >= detours ? Cause::Traps : Cause::Detours;
}

} // namespace triptych::colorban::difficulty
