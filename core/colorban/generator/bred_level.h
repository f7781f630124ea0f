#pragma once

#include "core/colorban/generator/breeding/budget.h"
#include "core/colorban/generator/breeding/piece_set.h"
#include "core/colorban/generator/generated_level.h"
#include "core/colorban/generator/request.h"
#include "core/colorban/generator/starts/backward_search.h"

namespace triptych::colorban::generator {

/// A level within this much of the wanted difficulty is what was asked for.
inline constexpr double kDifficultyTolerance = 4;

/// Breeds one level for the request from a random room of its own, which follows from the seed and `number`. Without a
/// wanted difficulty, it stops at `mostRuns`. It returns nothing if the budget was not enough for a good level.
std::optional<GeneratedLevel> bredLevel(const GenerateRequest& request, const PieceSet& pieces, int number,
                                        std::optional<int> mostRuns, BackwardSearch::Breadth breadth, Budget& budget);

} // namespace triptych::colorban::generator
