#pragma once

#include "core/colorban/difficulty/features.h"
#include "core/colorban/difficulty/graph/position_graph.h"

namespace triptych::colorban::difficulty {

/// Returns the features that one solution shows.
Features measureSolution(Engine start, std::span<const Move> moves);

/// Adds what all positions show. The graph must be complete, and have a win. It ends early, with features that are of
/// no use, when `mustStop` returns true.
void measureGraph(const PositionGraph& graph, Features& features, const std::function<bool()>& mustStop);

} // namespace triptych::colorban::difficulty
