#include "core/ultrapool/play/forecast.h"

namespace triptych::ultrapool {

Forecast forecast(const SharedTableLayout& layout, const Balls& balls, const Shot& shot, const Constants& constants,
                  const std::stop_token& stop) {
    // Points this many cells apart look like a smooth line at any zoom of the play-test.
    constexpr double kPointSpacing = 0.08;
    Forecast result{std::vector<QList<QPointF>>(balls.size())};
    Simulation simulation(layout, balls, shot, constants, {stop});
    while (!simulation.isStill() && !simulation.wasStopped()) {
        simulation.step();
        for (size_t index = 0; index < balls.size(); ++index) {
            QList<QPointF>& path = result.paths[index];
            const QPointF position = simulation.balls()[index].position;
            if (lengthOf(position - (path.isEmpty() ? balls[index].position : path.back())) < kPointSpacing)
                continue;
            if (path.isEmpty())
                path << balls[index].position;
            path << position;
        }
    }
    result.end = simulation.balls();
    return result;
}

} // namespace triptych::ultrapool
