#pragma once

#include "core/colorban/gamion/collection.h"

namespace triptych::colorban {

/// Gives the `:::colorban` line that an early collection starts with. Such a file has no `:::map`.
std::optional<Line> earlyFormatMark(const Collection& collection);
/// Turns each board of an early collection into a Colorban map, with its title and its credits. It gives no edits for
/// any other collection.
Edits modernizeEarlyCollection(const Collection& collection);

} // namespace triptych::colorban
