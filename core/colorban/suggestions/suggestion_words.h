#pragma once

#include "core/colorban/rules/words.h"
#include "core/colorban/suggestions/suggestions.h"

namespace triptych::colorban {

/// Returns what the suggestion changes, such as "Put a wall at (3, 4)".
QString changeInWords(const Suggestion& suggestion, Words words = {});

/// Returns its difficulty, and how that differs from the author's if that has one, such as "47, medium (+5)".
QString difficultyInWords(const Suggestion& suggestion, const Rating& original);

/// Returns a change of difficulty with its sign. It has a decimal only if it would round to 0.
QString signedAmount(double amount);

/// Returns a sentence that says why a search which has ended found nothing.
QString whyNoSuggestions(const Suggestions& found);

} // namespace triptych::colorban
