#pragma once

#include "core/colorban/generator/generated_level.h"
#include "core/colorban/generator/request.h"

#include <functional>
#include <stop_token>

namespace triptych::colorban {

/// Makes new levels, and returns up to `request.count` of them, best first. No two are the same level. The request must
/// have passed `checkRequest`. After a cancel it returns what it has.
///
/// `onLevel` gets each level that is unlike all before it as soon as it is made, and at the end those of the best that
/// it has not had. So it may get more than are returned. It is called on any of the threads, but never on two at once.
std::vector<GeneratedLevel> generateLevels(const GenerateRequest& request, const std::stop_token& cancel = {},
                                           const std::function<void(const GeneratedLevel&)>& onLevel = {});

} // namespace triptych::colorban
