#include "core/bowling/course/parts/track_faces.h"

#include <algorithm>
#include <cmath>

namespace triptych::bowling {
namespace {

using Strip = SectionPoint::Strip;

constexpr int kMostBands = 100;
constexpr int kMostCutsInABand = 16;

/// The outline of the track at one station, in the course's coordinates.
struct Cut {
    std::vector<SectionPoint> section;
    std::vector<Vec3> points;
    std::vector<Vec3> normals; ///< These are of the strips.

    Cut(const Part& track, const Station& station, const TrackDetail& detail)
        : section(sectionAt(track, station, detail)) {
        for (size_t index = 0; index < section.size(); ++index) {
            const Vec2 along = section[(index + 1) % section.size()].at - section[index].at;
            points.push_back(station.at(section[index].at));
            normals.push_back(glm::length(along) > 1e-9 ? unit(station.up * along.x - station.right * along.y)
                                                        : station.up);
        }
    }

    /// Returns the way that a strip's edge is lit. Strips of one curved surface share it, so that they look smooth.
    Vec3 normalAt(size_t strip, size_t neighbour) const {
        const bool smooth = section[strip].strip == section[neighbour].strip && section[strip].strip != Strip::Rail;
        return smooth ? normals[strip] + normals[neighbour] : normals[strip];
    }
};

/// Returns how many cuts are needed between two shares of a stretch, by how the paths of its edges and middle bend.
int cutsBetween(const Part& track, const Stretch& stretch, double from, double to, const TrackDetail& detail) {
    constexpr int kPieces = 4;
    std::array<Station, kPieces + 1> stations;
    for (int index = 0; index <= kPieces; ++index)
        stations[index] = stretch.at(glm::mix(from, to, static_cast<double>(index) / kPieces));
    const double wallShare = track.profile == Part::Profile::Flat ? 0 : 0.25;
    double worst = 0;
    for (int index = 1; index < kPieces; ++index) {
        const Station& here = stations[index];
        worst = std::max(worst, std::abs(glm::dot(stations[index + 1].right, here.up)) / detail.twist);
        for (const double side : {-0.5, 0.0, 0.5}) {
            const auto edge = [&](int which) {
                const Station& station = stations[which];
                return station.at(Vec2(side, std::abs(side) * station.walls * wallShare) * station.width);
            };
            const Vec3 bend = unit(edge(index + 1) - edge(index)) - unit(edge(index) - edge(index - 1));
            worst = std::max({worst, std::abs(glm::dot(bend, here.up)) / detail.tip,
                              std::abs(glm::dot(bend, here.right)) / detail.swerve});
        }
    }
    return std::clamp(static_cast<int>(std::ceil(worst * kPieces)), 1, kMostCutsInABand);
}

Colour colourOf(const Part& track, const SectionPoint& point, int band) {
    switch (point.strip) {
    case Strip::Rail: return track.railColour;
    case Strip::Side: return mixed(track.railColour, Colour(0), 0.1);
    case Strip::Underside: return mixed(track.railColour, Colour(128), 0.4);
    case Strip::Gutter: return mixed(track.colour, Colour(40, 44, 56), 0.75);
    case Strip::Lane: break;
    }
    const std::array counts{0, point.board, band, point.board / 2 + band};
    return counts[static_cast<size_t>(track.stripes)] % 2 == 1 ? track.stripeColour : track.colour;
}

void join(const Part& track, const Cut& behind, const Cut& ahead, int band, FaceSink& sink) {
    const size_t count = behind.points.size();
    for (size_t strip = 0; strip < count; ++strip) {
        const size_t next = (strip + 1) % count;
        const size_t previous = (strip + count - 1) % count;
        const Colour colour = colourOf(track, behind.section[strip], band);
        sink.quad({{{behind.points[strip], behind.normalAt(strip, previous), colour},
                    {behind.points[next], behind.normalAt(strip, next), colour},
                    {ahead.points[next], ahead.normalAt(strip, next), colour},
                    {ahead.points[strip], ahead.normalAt(strip, previous), colour}}});
    }
}

} // namespace

void addStretch(const Part& track, const Stretch& stretch, const TrackDetail& detail, FaceSink& sink) {
    if (stretch.isGap || stretch.length() < 1e-6)
        return;
    // Each stretch has an even number of bands, so that their colours alternate across the knots too.
    const double pairs = stretch.length() / (2 * detail.bandLength);
    const int bands = std::clamp(2 * static_cast<int>(std::lround(pairs)), 2, kMostBands);
    Cut behind(track, stretch.at(0), detail);
    if (stretch.startsOpen)
        sink.polygon({behind.points.rbegin(), behind.points.rend()}, track.railColour);
    for (int band = 0; band < bands; ++band) {
        const int cuts = cutsBetween(track, stretch, 1.0 * band / bands, (band + 1.0) / bands, detail);
        for (int cut = 1; cut <= cuts; ++cut) {
            Cut ahead(track, stretch.at((band + 1.0 * cut / cuts) / bands), detail);
            join(track, behind, ahead, band, sink);
            behind = std::move(ahead);
        }
    }
    if (stretch.endsOpen)
        sink.polygon(behind.points, track.railColour);
}

} // namespace triptych::bowling
