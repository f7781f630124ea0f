#pragma once

#include "core/colorban/generator/generated_level.h"

namespace triptych::colorban::generator {

/// Tells whether the two would be taken for variants of one level: turned and shifted to fit, their walls and targets
/// differ in few cells. If they differ in none, most of the boxes must also start alike.
bool areAlike(const Board& one, const Board& other);

/// Returns how far the level is from the wanted difficulty, or with none, from the hardest.
double distanceFrom(std::optional<double> difficulty, const GeneratedLevel& level);

/// Returns up to `count` of the levels, with the nearest to that difficulty first. No two are the same level. Two that
/// are alike are both taken only if `mayBeAlike`, and only as far as the others are too few.
std::vector<GeneratedLevel> bestOf(std::vector<GeneratedLevel> levels, int count, std::optional<double> difficulty,
                                   bool mayBeAlike);

} // namespace triptych::colorban::generator
