#pragma once

#include "core/colorban/solver/features/shared_knowledge.h"
#include "core/colorban/solver/search/portfolio.h"

namespace triptych::colorban::solver {

/// Returns the quick searches for a level. Each `round`, from 0, gives the same kinds, set a little differently.
std::vector<SearchFactory> sokobanSearches(const std::shared_ptr<SharedKnowledge>& knowledge, int round);

} // namespace triptych::colorban::solver
