#pragma once

#include "core/colorban/difficulty/features.h"

/// The formula from a map's features to its figure. `./dev bench difficulty` fits its weights again.
namespace triptych::colorban::difficulty {

/// The figure rests on two terms, each from 0 to below 1. This one grows with the changes.
double changesTerm(const Features& features);
/// This one is the share of a player's choices that matter: 0 if any play wins, and near 1 if only one line does.
double narrownessTerm(const PlayFeatures& play);
/// An estimate guesses the narrowness from this term, which grows with the returns.
double returnsTerm(const Features& features);

/// The fitted numbers.
struct Weights {
    /// The part of the score that the changes make up. The rest is narrowness.
    double changes = 0.35;
    /// The narrowness that an estimate assumes with no returns, and what the returns term adds to it.
    double leastNarrowness = 0.16;
    double narrownessOfReturns = 0.48;
};

/// Returns the figure, from 0 to 100 in steps of a tenth.
double figureOf(const Features& features, const Weights& weights = {});

/// Returns the plainest thing to say about the term that adds more to the figure.
Cause causeOf(const Features& features);

} // namespace triptych::colorban::difficulty
