#pragma once

#include "core/colorban/difficulty/rating.h"

namespace triptych::colorban {

/// Returns the word for a figure from 0 to 100, from "very easy" to "very hard".
QString difficultyWord(double difficulty);

/// Returns the figure and its word, such as "42, medium", or "about 42, medium" for an estimate. It is empty if the
/// rating has no figure.
QString difficultyText(const Rating& rating);

/// Says in one sentence what makes the map hard. It is empty if the rating has no figure. Sokoban has pushes and goals,
/// where the other games have interactions and targets.
QString causeSentence(const Rating& rating, bool inSokobanWords);

} // namespace triptych::colorban
