#include "core/bowling/course/parts/flaws.h"

#include "core/bowling/course/parts/track_section.h"
#include "core/bowling/geometry/box.h"
#include "core/text/limits.h"

#include <algorithm>
#include <cmath>

namespace triptych::bowling {
namespace {

/// A standard ball needs this much room between a track and the underside of the one above it.
constexpr double kHeadroom = 2.2;

struct Probe {
    Station station;
    double reach = 0;    ///< How far the track goes to each side.
    double distance = 0; ///< How far the probe is from the track's start.
    int point = 0;
};

struct ProbedStretch {
    std::vector<Probe> probes;
    Box bounds;
};

std::vector<ProbedStretch> probed(const Part& track, const TrackPath& path) {
    std::vector<ProbedStretch> all;
    double distance = 0;
    for (const Stretch& stretch : path.stretches()) {
        const int first = static_cast<int>(all.size());
        const int points = static_cast<int>(track.points.size());
        const int count = std::clamp(static_cast<int>(stretch.length()), 16, 64);
        ProbedStretch& probes = all.emplace_back();
        for (int index = 0; index <= count && !stretch.isGap; ++index) {
            const double share = static_cast<double>(index) / count;
            const Station station = stretch.at(share);
            const double reach = halfBreadthAt(track, station);
            const int point = stretch.isDeck ? points - 1 : (first + (share > 0.5 ? 1 : 0)) % points;
            probes.probes.push_back({station, reach, distance + share * stretch.length(), point});
            probes.bounds.add(Box::around(station.place, std::max(reach, track.thickness + kHeadroom)));
        }
        distance += stretch.length();
    }
    return all;
}

/// An edge that stands still or runs backward has folded over.
std::optional<Flaw> foldIn(const ProbedStretch& stretch) {
    for (size_t index = 1; index < stretch.probes.size(); ++index) {
        const Probe& behind = stretch.probes[index - 1];
        const Probe& ahead = stretch.probes[index];
        for (const double side : {-1.0, 1.0}) {
            const Vec3 edge = ahead.station.at({side * ahead.reach, 0});
            const Vec3 way = edge - behind.station.at({side * behind.reach, 0});
            if (glm::dot(Vec2(way), Vec2(ahead.station.forward + behind.station.forward)) <= 0)
                return Flaw{Flaw::Kind::Fold, edge, ahead.point};
        }
    }
    return std::nullopt;
}

/// `loop` is the length of a closed track, along which two probes may be neighbours the other way round.
std::optional<Flaw> crossingOf(const ProbedStretch& first, const ProbedStretch& second, double clearance, double loop) {
    for (const Probe& one : first.probes) {
        for (const Probe& other : second.probes) {
            const Vec3 apart = other.station.place - one.station.place;
            const double along = std::min(other.distance - one.distance, loop - other.distance + one.distance);
            const double reach = one.reach + other.reach;
            if (along > 1.6 * reach && std::abs(apart.z) < clearance && glm::length(Vec2(apart)) < 0.8 * reach)
                return Flaw{Flaw::Kind::Crossing, other.station.place - apart / 2.0, other.point};
        }
    }
    return std::nullopt;
}

double side(const Vec3& from, const Vec3& to, const Vec3& point) {
    return glm::cross(to - from, point - from).z;
}

} // namespace

std::vector<Flaw> flawsOfTrack(const Part& track, const TrackPath& path) {
    const std::vector<ProbedStretch> stretches = probed(track, path);
    std::vector<Flaw> flaws;
    const auto add = [&](const std::optional<Flaw>& flaw) {
        const auto isNear = [&](const Flaw& other) {
            return other.point == flaw->point || glm::distance(other.place, flaw->place) < track.width;
        };
        if (flaw && std::ranges::none_of(flaws, isNear) && std::ssize(flaws) < limits::kProblemsOfAKind)
            flaws.push_back(*flaw);
        return flaw.has_value();
    };
    for (const ProbedStretch& stretch : stretches)
        add(foldIn(stretch));
    const double loop = path.isClosed() ? path.length() : kInfinity;
    for (size_t second = 1; second < stretches.size(); ++second) {
        for (size_t first = 0; first < second; ++first) {
            if (stretches[first].bounds.meets(stretches[second].bounds) &&
                add(crossingOf(stretches[first], stretches[second], track.thickness + kHeadroom, loop)))
                break;
        }
    }
    return flaws;
}

std::vector<Flaw> flawsOfPlatform(const Part& platform) {
    const int count = static_cast<int>(platform.points.size());
    const auto corner = [&](int index) { return platform.points[index % count].at; };
    for (int second = 2; second < count; ++second) {
        for (int first = 0; first < second - 1; ++first) {
            const double from = side(corner(first), corner(first + 1), corner(second));
            const double to = side(corner(first), corner(first + 1), corner(second + 1));
            const double across = side(corner(second), corner(second + 1), corner(first)) *
                                  side(corner(second), corner(second + 1), corner(first + 1));
            if (from * to < 0 && across < 0)
                return {{Flaw::Kind::CrossedOutline, glm::mix(corner(second), corner(second + 1), from / (from - to)),
                         second}};
        }
    }
    return {};
}

} // namespace triptych::bowling
