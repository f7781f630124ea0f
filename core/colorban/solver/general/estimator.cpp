#include "core/colorban/solver/general/estimator.h"

namespace triptych::colorban::solver {

Estimator::Estimator(const Engine& start, StepTableCache& cache, WorkMeter& meter)
    : m_engine(start), m_codec(start), m_mobility(start), m_boxes(start, m_mobility, Race::Box, cache, meter),
      m_heroes(start, m_mobility, Race::Hero, cache, meter), m_seen(m_codec.words()) {}

std::optional<Estimator::Estimate> Estimator::estimate(Key key) {
    const auto entry = m_seen.insert(m_codec.boxesOf(key));
    if (entry.isNew || m_heroes.matters())
        m_codec.decode(key, m_engine);
    if (entry.isNew)
        m_arrangements.append() = {m_boxes.distance(m_engine).value_or(-1), 0};
    Arrangement& boxes = m_arrangements[entry.id];
    if (boxes.steps < 0)
        return std::nullopt;
    const std::optional<int> heroSteps = m_heroes.distance(m_engine);
    if (!heroSteps)
        return std::nullopt;
    return Estimate{boxes.steps, *heroSteps, boxes.repeats++};
}

int Estimator::bound(const Estimate& estimate, Metric metric) const {
    if (!m_mobility.movesOneBox())
        return 0;
    // One move may shift a box and a hero, or two heroes.
    return metric == Metric::Pushes ? estimate.boxSteps : std::max(estimate.boxSteps, (estimate.heroSteps + 1) / 2);
}

} // namespace triptych::colorban::solver
