#include "core/colorban/solver/features/guide.h"

namespace triptych::colorban::solver {
namespace {

int clampedDistance(std::int64_t distance) {
    return int(std::clamp<std::int64_t>(distance, 0, 1 << 20));
}

} // namespace

GoalGuide::GoalGuide(const Course& course, Measure measure, Watch& watch)
    : m_course(course), m_watch(watch), m_byDistance(measure == Measure::Distance), m_bound(course, watch),
      m_priced(course.maze()), m_prices(course.maze().size()) {
    m_firstDistance = clampedDistance(m_bound.of(Layout(course.maze(), course.origins())));
}

void GoalGuide::ratePosition(const Layout& layout, Features& features) {
    m_priced.clear();
    features.distance = clampedDistance(m_bound.of(layout));
    features.remaining = m_byDistance ? stage(features.distance)
                                      : int(layout.boxes().size()) - layout.boxSet().countShared(m_course.goalSet());
}

void GoalGuide::rateHauls(const Layout& /*layout*/, std::span<RatedHaul> hauls) {
    const SpotSet& goals = m_course.goalSet();
    for (RatedHaul& rated : hauls) {
        Features& features = rated.features;
        features.distance = clampedDistance(features.distance + price(rated.haul.to) - price(rated.haul.from));
        if (m_byDistance)
            features.remaining = stage(features.distance);
        else
            features.remaining += int(goals.has(rated.haul.from)) - int(goals.has(rated.haul.to));
    }
}

std::int64_t GoalGuide::price(Spot spot) {
    if (!m_priced.has(spot)) {
        m_priced.add(spot);
        m_prices[spot] = m_bound.price(spot);
        m_watch.spend(std::ssize(m_course.goals()) / 4);
    }
    return m_prices[spot];
}

// The way from the start to the end is cut into as many stages as there are boxes.
int GoalGuide::stage(int distance) const {
    const std::int64_t boxes = std::ssize(m_course.goals());
    return int(std::min(distance * boxes / std::max<std::int64_t>(m_firstDistance, boxes), 2 * boxes));
}

} // namespace triptych::colorban::solver
