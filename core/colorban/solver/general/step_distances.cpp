#include "core/colorban/solver/general/step_distances.h"

#include <algorithm>
#include <utility>

namespace triptych::colorban::solver {

StepDistances::StepDistances(const Engine& engine, const Mobility& mobility, Breed breed, WorkMeter& meter)
    : m_firstSource(engine.cellCount(), kNoSource), m_reachesAnywhere(mobility.reachesAnywhere()) {
    for (int cell = 0; cell < engine.cellCount() && !meter.mustStop(); ++cell) {
        for (const PossibleStep& step : mobility.steps(breed, cell))
            m_sources.push_back({cell, std::exchange(m_firstSource[step.to], int(m_sources.size()))});
        meter.spend(Mobility::kWorkPerCell);
    }
}

std::vector<std::uint16_t> StepDistances::distancesTo(std::span<const int> homes, WorkMeter& meter) const {
    std::vector<std::uint16_t> distances(m_firstSource.size(), kUnreachable);
    std::vector<int> queue(homes.begin(), homes.end());
    for (const int home : homes)
        distances[home] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (int at = m_firstSource[queue[i]]; at != kNoSource; at = m_sources[at].next) {
            const int source = m_sources[at].from;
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
