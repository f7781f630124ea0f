#pragma once

#include "core/ultrapool/player/neighbourhood.h"

namespace triptych::ultrapool {

/// Returns a rough chance that `player` wins, from nothing but how many balls each player has left.
double chanceByCounts(const ByPlayer<int>& ballsLeft, int player);

/// Returns a rough chance that the neighbourhood's player wins once a shot has left its balls like this. Besides the
/// balls that are left, it weighs the easiest shot that a rival has next, by `caution`, and the player's own, by
/// `ambition`. Both are reckoned for an aim that errs by `aimRadians`.
double positionValue(const Neighbourhood& nearby, const Balls& balls, double aimRadians, double caution,
                     double ambition);

} // namespace triptych::ultrapool
