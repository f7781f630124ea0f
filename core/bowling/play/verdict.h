#pragma once

#include "core/bowling/play/throw_search.h"

namespace triptych::bowling {

/// Returns one plain sentence on how a good player fares, or an empty string if the search has not come so far.
QString verdictOf(const Findings& findings);
/// Returns a sentence or two on the luckiest throw, and on how few throws clear the scene.
QString summaryOf(const Findings& findings);
/// Returns how many of a hundred pins a good player's first throw leaves standing, or none if that is not known.
std::optional<double> difficultyOf(const Findings& findings);

} // namespace triptych::bowling
