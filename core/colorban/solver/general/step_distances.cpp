#include "core/colorban/solver/general/step_distances.h"

#include <algorithm>

namespace triptych::colorban::solver {

StepDistances::StepDistances(const Engine& engine, const Mobility& mobility, Breed breed, WorkMeter& meter)
    : m_sources(engine.cellCount()), m_reachesAnywhere(mobility.reachesAnywhere()) {
    for (int cell = 0; cell < engine.cellCount() && !meter.mustStop(); ++cell) {
        for (const PossibleStep& step : mobility.steps(breed, cell))
            m_sources[step.to].push_back(cell);
        meter.spend(Mobility::kWorkPerCell);
    }
}

std::vector<std::uint16_t> StepDistances::distancesTo(std::span<const int> homes, WorkMeter& meter) const {
    std::vector<std::uint16_t> distances(m_sources.size(), kUnreachable);
    std::vector<int> queue(homes.begin(), homes.end());
    for (const int home : homes)
        distances[home] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const int source : m_sources[queue[i]]) {
            if (distances[source] == kUnreachable) {
                distances[source] = std::uint16_t(std::min(distances[queue[i]] + 1, kUnreachable - 1));
                queue.push_back(source);
            }
        }
    }
    if (m_reachesAnywhere && !homes.empty())
        std::ranges::replace(distances, kUnreachable, std::uint16_t(distances[queue.back()] + 1));
    meter.spend(std::ssize(distances));
    return distances;
}

} // namespace triptych::colorban::solver
