#pragma once

#include "core/colorban/generator/breeding/budget.h"
#include "core/colorban/generator/generated_level.h"
#include "core/colorban/generator/request.h"

namespace triptych::colorban::generator {

/// Returns rated starts of the request's room to choose from, several for each level that is wanted. They are the ones
/// with the most runs, or for a wanted difficulty, some of every depth.
std::vector<GeneratedLevel> startsOfRoom(const GenerateRequest& request, Budget& budget);

} // namespace triptych::colorban::generator
