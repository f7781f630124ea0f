#include "core/colorban/suggestions/suggestions.h"

#include <algorithm>

namespace triptych::colorban {

bool Suggestions::hasPlaceFor(double difficulty, int count) const {
    const bool compares = want == Want::Harder || want == Want::Easier;
    if (compares && meritOf(difficulty) <= meritOf(original.difficulty.value_or(difficulty)))
        return false;
    return std::ssize(best) < count || meritOf(difficulty) > meritOf(best.back().rating.difficulty.value_or(0));
}

void Suggestions::offer(const Suggestion& suggestion, int count) {
    const std::optional<double> difficulty = suggestion.rating.difficulty;
    if (!difficulty || !hasPlaceFor(*difficulty, count) ||
        std::ranges::count(best, suggestion.key, &Suggestion::key) > 0)
        return;
    const auto isWorse = [&](const Suggestion& other) {
        return meritOf(other.rating.difficulty.value_or(0)) < meritOf(*difficulty);
    };
    best.insert(std::ranges::find_if(best, isWorse), suggestion);
    if (std::ssize(best) > count)
        best.pop_back();
}

} // namespace triptych::colorban
