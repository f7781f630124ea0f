#include "core/bowling/course/parts/track_section.h"

#include <cmath>
#include <numbers>

namespace triptych::bowling {
namespace {

using Strip = SectionPoint::Strip;
using Section = std::vector<SectionPoint>;

constexpr double kRailBreadth = 0.35;
/// A gutter holds a ball of radius 1.
constexpr double kGutterBreadth = 2.1;
constexpr double kGutterDepth = 0.65;
/// A half-pipe's sides end at this angle, in radians, which is 70 degrees.
constexpr double kPipeAngle = 1.22;

bool hasRim(const Part& track) {
    return track.rails > 0 || track.profile != Part::Profile::Flat;
}

/// Returns the point of the lane at a share from -1 at its left edge to 1 at its right.
Vec2 lanePoint(const Part& track, const Station& station, double share) {
    if (track.profile != Part::Profile::HalfPipe)
        return {share * station.width / 2, 0};
    const double radius = station.width / 2 / std::sin(kPipeAngle);
    return {radius * std::sin(share * kPipeAngle), radius * (1 - std::cos(share * kPipeAngle)) * station.walls};
}

/// Adds all of a gutter but its right end.
void addGutter(Section& section, double left, const Station& station, int strips) {
    for (int strip = 0; strip < strips; ++strip) {
        const double share = static_cast<double>(strip) / strips;
        section.push_back(
            {{left + share * kGutterBreadth, -kGutterDepth * station.walls * std::sin(std::numbers::pi * share)},
             Strip::Gutter});
    }
}

/// The underside is the top moved down. It has fewer strips, since nothing rolls on it.
void addUnderside(Section& section, const Part& track, const Station& station) {
    const bool pipe = track.profile == Part::Profile::HalfPipe;
    const double depth = track.thickness + (track.profile == Part::Profile::Guttered ? kGutterDepth : 0);
    const double outer = halfBreadthAt(track, station);
    const int strips = pipe ? 6 : 2;
    for (int strip = 0; strip <= strips; ++strip) {
        const double share = 1 - 2.0 * strip / strips;
        const Vec2 top = lanePoint(track, station, share);
        section.push_back(
            {{top.x / (station.width / 2) * outer, top.y - depth}, strip < strips ? Strip::Underside : Strip::Side});
    }
}

} // namespace

TrackDetail TrackDetail::toShow(const Part& track) {
    return {.boards = track.profile == Part::Profile::HalfPipe ? 16 : 8, .tip = 0.1, .swerve = 0.1, .twist = 0.16};
}

TrackDetail TrackDetail::toRollOn(const Part& track, bool isBanked) {
    const bool pipe = track.profile == Part::Profile::HalfPipe;
    if (track.coarse)
        return {.boards = pipe ? 12 : 4, .gutterStrips = 3, .tip = 0.1, .swerve = 0.16, .twist = 0.16, .bandLength = 6};
    // At these angles a ball at a speed of 20 meets the next face too gently to bounce. Where the bank changes, the two
    // faces of a strip meet at an angle that grows with its breadth, so a banked lane needs narrow ones. A half-pipe's
    // sides are surface too, so there a swerve is felt as a tip.
    return {.boards = pipe ? 40 : (isBanked ? 24 : 8), .tip = 0.022, .swerve = pipe ? 0.033 : 0.055, .twist = 0.045};
}

double halfBreadthAt(const Part& track, const Station& station) {
    return station.width / 2 + (track.profile == Part::Profile::Guttered ? kGutterBreadth : 0) +
           (hasRim(track) ? kRailBreadth : 0);
}

Section sectionAt(const Part& track, const Station& station, const TrackDetail& detail) {
    const bool guttered = track.profile == Part::Profile::Guttered;
    const int boards = detail.boards;
    const double outer = halfBreadthAt(track, station);
    const double inner = outer - (hasRim(track) ? kRailBreadth : 0);
    const double edge = lanePoint(track, station, 1).y;
    const double rail = edge + track.rails * station.walls;

    Section section;
    if (hasRim(track))
        section.push_back({{-outer, rail}, Strip::Rail});
    if (track.rails > 0)
        section.push_back({{-inner, rail}, Strip::Rail});
    if (guttered)
        addGutter(section, -inner, station, detail.gutterStrips);
    for (int board = 0; board < boards; ++board)
        section.push_back({lanePoint(track, station, 2.0 * board / boards - 1), Strip::Lane, board * 8 / boards});
    if (guttered)
        addGutter(section, station.width / 2, station, detail.gutterStrips);
    if (track.rails > 0)
        section.push_back({{inner, edge}, Strip::Rail});
    if (hasRim(track))
        section.push_back({{inner, rail}, Strip::Rail});
    section.push_back({{outer, rail}, Strip::Side});
    addUnderside(section, track, station);
    return section;
}

} // namespace triptych::bowling
