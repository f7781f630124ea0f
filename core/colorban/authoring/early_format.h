#pragma once

#include "core/text/text.h"

namespace triptych::colorban {

/// Whether the text is an early collection, which starts with `:::colorban` and has no `:::map`.
bool isEarlyCollection(const Text& text);
/// Turns each run of rows of an early collection into a Colorban map, with its title and its credits.
Edits modernizeEarlyCollection(const Text& text);

} // namespace triptych::colorban
