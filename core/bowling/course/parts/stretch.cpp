#include "core/bowling/course/parts/stretch.h"

#include <cmath>
#include <glm/trigonometric.hpp>

namespace triptych::bowling {
namespace {

/// Returns the point of a Bézier curve, and its derivative.
template <typename Value, size_t kCount>
std::pair<Value, Value> bezier(std::array<Value, kCount> controls, double share) {
    for (size_t count = kCount - 1; count > 1; --count) {
        for (size_t index = 0; index < count; ++index)
            controls[index] = glm::mix(controls[index], controls[index + 1], share);
    }
    return {glm::mix(controls[0], controls[1], share), (controls[1] - controls[0]) * (kCount - 1.0)};
}

std::pair<double, double> measureAt(const Knot::Measure& from, const Knot::Measure& to, double length, double share) {
    return bezier(
        std::array{from.value, from.value + from.rate * length / 3, to.value - to.rate * length / 3, to.value}, share);
}

/// A curve of the fifth degree can take the knots' curvatures too, so a bend tightens with no jerk.
std::pair<Vec2, Vec2> planAt(const Knot& from, const Knot& to, double length, double share) {
    const auto control = [&](const Knot& knot, double fifths) {
        const double aside = std::abs(fifths) == 2 ? knot.curvature * length * length / 20 : 0;
        return knot.place + knot.heading * (length * fifths / 5) + Vec2(-knot.heading.y, knot.heading.x) * aside;
    };
    return bezier(
        std::array{from.place, control(from, 1), control(from, 2), control(to, -2), control(to, -1), to.place}, share);
}

} // namespace

double Station::turn() const {
    return glm::degrees(std::atan2(-forward.x, forward.y));
}

double Stretch::length() const {
    const double chord = glm::distance(from.place, to.place);
    if (chord == 0)
        return 0;
    // An arc that leaves its chord at an angle a is longer than the chord by about 3 / (2 + cos a).
    const double cosine = glm::dot(from.heading + to.heading, to.place - from.place) / (2 * chord);
    return chord * 3 / (2 + std::max(cosine, 0.0));
}

Station Stretch::at(double share) const {
    const double span = length();
    const auto [place, way] = planAt(from, to, span, share);
    const auto [height, rise] = measureAt(from.height, to.height, span, share);
    Station station{.place = {place, height},
                    .forward = glm::length(way) > 1e-9 ? unit({way, rise}) : Vec3(from.heading, 0),
                    .width = measureAt(from.width, to.width, span, share).first,
                    .bank = measureAt(from.bank, to.bank, span, share).first,
                    .walls = measureAt(from.walls, to.walls, span, share).first};
    const Vec3 level = unit(glm::cross(station.forward, kUp));
    const double radians = glm::radians(station.bank);
    station.right = level * std::cos(radians) + glm::cross(level, station.forward) * std::sin(radians);
    station.up = glm::cross(station.right, station.forward);
    return station;
}

} // namespace triptych::bowling
