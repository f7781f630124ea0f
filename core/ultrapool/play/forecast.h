#pragma once

#include "core/ultrapool/play/simulation.h"

#include <stop_token>

namespace triptych::ultrapool {

/// Where a shot will take the balls.
struct Forecast {
    std::vector<QList<QPointF>> paths; ///< by ball; empty for one that stays where it is
    Balls end;
};

/// Plays a shot and returns the paths of the balls. After a stop the paths end early.
Forecast forecast(const SharedTableLayout& layout, const Balls& balls, const Shot& shot, const Constants& constants,
                  const std::stop_token& stop = {});

} // namespace triptych::ultrapool
