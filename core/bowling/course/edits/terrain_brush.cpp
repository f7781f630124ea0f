#include "core/bowling/course/edits/terrain_brush.h"

#include "core/bowling/course/parts/shape_faces.h"

#include <algorithm>

namespace triptych::bowling {
namespace {

/// Dabs lie this share of the radius apart, and each raises its middle by this share of the radius.
constexpr double kDabSpacing = 0.25;
constexpr double kDabHeight = 0.08;
/// A sweep makes no more dabs than this, however far the pointer has leapt.
constexpr int kMostDabs = 200;

double meanRound(const Terrain& terrain, int column, int row) {
    double sum = 0;
    for (int y = row - 1; y <= row + 1; ++y) {
        for (int x = column - 1; x <= column + 1; ++x)
            sum +=
                terrain.heights[std::clamp(y, 0, terrain.side - 1) * terrain.side + std::clamp(x, 0, terrain.side - 1)];
    }
    return sum / 9;
}

} // namespace

void TerrainBrush::dab(Part& landscape, const Vec2& place) const {
    const Terrain before = *landscape.terrain;
    Terrain& terrain = *landscape.terrain;
    for (int index = 0; index < before.side * before.side; ++index) {
        const int column = index % before.side;
        const int row = index / before.side;
        const double distance = glm::distance(Vec2(terrainPoint(landscape, column, row)), place);
        if (distance >= radius)
            continue;
        const double strength = glm::smoothstep(0.0, 1.0, 1 - distance / radius);
        const double height = before.heights[index];
        if (effect == Effect::Paint)
            terrain.paint[index] =
                mixed(before.paint[index].value_or(landscape.colour), colour, std::min(1.0, 1.5 * strength));
        else if (effect == Effect::Smooth)
            terrain.heights[index] = snapped(glm::mix(height, meanRound(before, column, row), strength), 0.01);
        else
            terrain.heights[index] =
                snapped(height + (effect == Effect::Raise ? 1 : -1) * kDabHeight * radius * strength, 0.01);
    }
}

Vec2 TerrainBrush::sweep(Part& landscape, Vec2 from, const Vec2& to) const {
    const double step = kDabSpacing * radius;
    for (int dabs = 0; dabs < kMostDabs && glm::distance(from, to) >= step; ++dabs) {
        from += glm::normalize(to - from) * step;
        dab(landscape, from);
    }
    return from;
}

} // namespace triptych::bowling
