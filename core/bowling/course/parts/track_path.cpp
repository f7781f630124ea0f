#include "core/bowling/course/parts/track_path.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

namespace triptych::bowling {
namespace {

/// A bend is banked for a ball at a speed of 14: this is that speed squared, over gravity. With less bank the ball
/// grinds along the outer rail, and loses most of its speed in each bend.
constexpr double kBankReach = 20;
/// A steeper bank of its own accord would throw a fast ball out where the next bend turns the other way.
constexpr double kSteepestAutoBank = 45;
/// Over this length the rails sink into the deck, which is this much wider, so that a rack of ten has room.
constexpr double kDeckFlare = 3;
constexpr double kDeckWidening = 1.5;

Vec2 direction(const Vec2& from, const Vec2& to) {
    return from == to ? Vec2(0, 1) : Vec2(unit({to - from, 0}));
}

/// Gives the knot the heading and the curvature of the circle through it and its neighbours.
void fitCircle(Knot& knot, const Vec2& before, const Vec2& after) {
    const Vec2 in = direction(before, knot.place);
    const Vec2 out = direction(knot.place, after);
    const double first = glm::distance(before, knot.place);
    const double second = glm::distance(knot.place, after);
    const Vec2 sum = in * second + out * first;
    knot.heading = glm::length(sum) > 1e-9 ? glm::normalize(sum) : Vec2(-in.y, in.x);
    const double angle = std::atan2(in.x * out.y - in.y * out.x, glm::dot(in, out));
    knot.curvature = std::min(first, second) > 1e-9 ? 4 * std::sin(angle / 2) / (first + second) : 0;
}

/// Returns the heading at which a path comes out straight at an end. `chord` and `inner` point along the path.
Vec2 endHeading(const Vec2& chord, const Vec2& inner) {
    return glm::normalize(3.0 * chord - inner);
}

std::vector<Knot> knotsOf(const Part& part, bool closed) {
    std::vector<Knot> knots;
    knots.reserve(part.points.size());
    for (const PathPoint& point : part.points)
        knots.push_back({.place = point.at, .height = {point.at.z}, .width = {point.width.value_or(part.width)}});
    const size_t count = knots.size();
    for (size_t index = closed ? 0 : 1; index < (closed ? count : count - 1); ++index)
        fitCircle(knots[index], knots[(index + count - 1) % count].place, knots[(index + 1) % count].place);
    if (!closed) {
        const Vec2 first = direction(knots[0].place, knots[1].place);
        const Vec2 last = direction(knots[count - 2].place, knots.back().place);
        knots.front().heading = count > 2 ? endHeading(first, knots[1].heading) : first;
        knots.back().heading = count > 2 ? endHeading(last, knots[count - 2].heading) : last;
    }
    for (size_t index = 0; index < count; ++index) {
        const double wanted = glm::degrees(std::atan(kBankReach * knots[index].curvature));
        knots[index].bank.value = part.points[index].bank.value_or(
            part.autoBank ? std::clamp(wanted, -kSteepestAutoBank, kSteepestAutoBank) : 0);
    }
    return knots;
}

void addDeck(std::vector<Knot>& knots, double length) {
    const Knot last = knots.back();
    for (const double distance : {kDeckFlare, kDeckFlare + length})
        knots.push_back({.place = last.place + last.heading * distance,
                         .heading = last.heading,
                         .height = last.height,
                         .width = {last.width.value + kDeckWidening},
                         .walls = {0}});
}

/// Gives one measure its rates at the knots. Their harmonic mean keeps a cubic between the values at its ends.
void setRates(std::vector<Stretch>& stretches, Knot::Measure Knot::* measure) {
    const auto slopeOf = [&](const Stretch& stretch) {
        const double length = stretch.length();
        return length > 1e-9 ? ((stretch.to.*measure).value - (stretch.from.*measure).value) / length : 0;
    };
    for (size_t index = 0; index < stretches.size(); ++index) {
        Stretch& stretch = stretches[index];
        Stretch& next = stretches[(index + 1) % stretches.size()];
        const double in = slopeOf(stretch);
        const double out = slopeOf(next);
        const double joint = in * out > 0 ? 2 * in * out / (in + out) : 0;
        // An open end keeps rising, so that the lip before a gap is a jump.
        const bool keepsRising = measure == &Knot::height;
        (stretch.to.*measure).rate = !stretch.endsOpen ? joint : (keepsRising ? in : 0);
        (next.from.*measure).rate = !next.startsOpen ? joint : (keepsRising ? out : 0);
    }
}

} // namespace

TrackPath::TrackPath(const Part& part)
    : m_closed(part.points.size() > 2 && (part.closed || part.kind == PartKind::Platform)) {
    const size_t points = part.points.size();
    if (points < 2)
        return;
    std::vector<Knot> knots = knotsOf(part, m_closed);
    if (m_closed)
        knots.push_back(knots.front());
    else if (part.deck > 0)
        addDeck(knots, part.deck);
    const bool isBanked = std::ranges::any_of(knots, [](const Knot& knot) { return knot.bank.value != 0; });
    for (size_t index = 0; index + 1 < knots.size(); ++index) {
        const bool isDeck = !m_closed && index + 1 >= points;
        m_stretches.push_back(
            {knots[index], knots[index + 1], index < points && part.points[index].gap, isDeck, isBanked});
    }
    for (size_t index = 0; index < m_stretches.size(); ++index) {
        Stretch& next = m_stretches[(index + 1) % m_stretches.size()];
        const bool isEnd = index + 1 == m_stretches.size() && !m_closed;
        m_stretches[index].endsOpen = next.startsOpen = isEnd || m_stretches[index].isGap || next.isGap;
    }
    for (Knot::Measure Knot::* measure : {&Knot::height, &Knot::width, &Knot::bank})
        setRates(m_stretches, measure);
}

Station TrackPath::atPoint(int point) const {
    const bool fromBefore = point == std::ssize(m_stretches) || (point > 0 && m_stretches[point].isGap);
    return fromBefore ? at({point - 1, 1}) : at({point, 0});
}

TrackPath::Position TrackPath::nearest(const Vec3& place) const {
    constexpr int kSamples = 16;
    Position best;
    double least = kInfinity;
    const auto consider = [&](Position position) {
        position.share = std::clamp(position.share, 0.0, 1.0);
        if (const double distance = glm::distance(at(position).place, place); distance < least) {
            least = distance;
            best = position;
        }
    };
    for (int stretch = 0; stretch < std::ssize(m_stretches); ++stretch) {
        for (int sample = 0; sample < kSamples; ++sample)
            consider({stretch, (sample + 0.5) / kSamples});
    }
    for (int halvings = 1; halvings < 24; ++halvings) {
        const double step = std::ldexp(1.0 / kSamples, -halvings);
        const Position middle = best;
        consider({middle.stretch, middle.share - step});
        consider({middle.stretch, middle.share + step});
    }
    return best;
}

double TrackPath::distanceTo(const Position& position) const {
    double distance = m_stretches[position.stretch].length() * position.share;
    for (int stretch = 0; stretch < position.stretch; ++stretch)
        distance += m_stretches[stretch].length();
    return distance;
}

TrackPath::Position TrackPath::positionAt(double distance) const {
    int stretch = 0;
    for (; stretch + 1 < std::ssize(m_stretches) && distance > m_stretches[stretch].length(); ++stretch)
        distance -= m_stretches[stretch].length();
    return {stretch, std::clamp(distance / std::max(m_stretches[stretch].length(), 1e-9), 0.0, 1.0)};
}

double TrackPath::length() const {
    double sum = 0;
    for (const Stretch& stretch : m_stretches)
        sum += stretch.isDeck ? 0 : stretch.length();
    return sum;
}

} // namespace triptych::bowling
