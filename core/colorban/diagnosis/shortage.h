#pragma once

#include "core/colorban/diagnosis/loss_reason.h"
#include "core/colorban/rules/engine.h"

namespace triptych::colorban {

/// Looks for pieces that have too few targets, or targets that have too few pieces, even if no piece were in another's
/// way. Returns the smallest such group that loses the map.
std::optional<LossReason> findShortage(const Engine& position);

} // namespace triptych::colorban
