#include "core/colorban/solver/general/estimator.h"

namespace triptych::colorban::solver {

Estimator::Estimator(const Engine& start, Watch& watch)
    : m_engine(start), m_packer(start), m_mobility(start), m_boxes(start, m_mobility, Race::Box, watch),
      m_heroes(start, m_mobility, Race::Hero, watch), m_seen(m_packer.words()) {}

std::optional<Estimator::Estimate> Estimator::judge(Key key) {
    const auto entry = m_seen.insert(m_packer.boxesOf(key));
    if (entry.isNew || m_heroes.matters())
        m_packer.unpack(key, m_engine);
    if (entry.isNew)
        m_arrangements.append() = {m_boxes.distance(m_engine).value_or(-1), 0};
    Arrangement& boxes = m_arrangements[entry.id];
    if (boxes.hops < 0)
        return std::nullopt;
    const std::optional<int> heroHops = m_heroes.distance(m_engine);
    if (!heroHops)
        return std::nullopt;
    return Estimate{boxes.hops, *heroHops, boxes.repeats++};
}

int Estimator::bound(const Estimate& estimate, Metric metric) const {
    if (!m_mobility.movesOneBox())
        return 0;
    // One move may shift a box and a hero, or two heroes.
    return metric == Metric::Pushes ? estimate.boxHops : std::max(estimate.boxHops, (estimate.heroHops + 1) / 2);
}

} // namespace triptych::colorban::solver
