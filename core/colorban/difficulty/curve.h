#pragma once

#include <optional>
#include <vector>

namespace triptych::colorban {

/// The difficulty of each map of a collection, in the collection's order. A map that is not rated has none.
using DifficultyCurve = std::vector<std::optional<double>>;

/// Returns the maps that are much harder than each of the last few rated ones before them.
std::vector<int> jumpsOf(const DifficultyCurve& curve);

/// Returns the maps from the easiest to the hardest, and then those that are not rated. Equals keep their order.
std::vector<int> orderByDifficulty(const DifficultyCurve& curve);

} // namespace triptych::colorban
