#pragma once

#include "core/colorban/diagnosis/loss_reason.h"
#include "core/colorban/difficulty/rating.h"

namespace triptych::colorban {

/// Returns the smallest reason that it finds why a position, which is proved lost, cannot be won. It takes boxes away
/// for as long as the position stays lost. After a cancel, or at the options' limits, the reason holds but may name
/// more boxes than it needs to.
LossReason whyLost(const Engine& position, const RatingOptions& options = {}, const std::stop_token& cancel = {});

} // namespace triptych::colorban
