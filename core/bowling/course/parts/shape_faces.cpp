#include "core/bowling/course/parts/shape_faces.h"

#include "core/bowling/course/parts/track_path.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace triptych::bowling {
namespace {

using Corner = FaceSink::Corner;

/// Neighbouring sides whose normals have a cosine above this are lit as one curved surface.
constexpr double kSmoothCosine = 0.9;

/// Adds the solid that an outline sweeps as it moves by `way`. The outline may run either way round.
void addPrism(std::vector<Vec3> outline, const Vec3& way, const Colour& colour, FaceSink& sink) {
    const size_t count = outline.size();
    double volume = 0;
    for (size_t index = 0; index < count; ++index)
        volume += glm::dot(glm::cross(outline[index], outline[(index + 1) % count]), way);
    if (volume < 0)
        std::ranges::reverse(outline);
    const auto normalOf = [&](size_t side) {
        return unit(glm::cross(outline[(side + 1) % count] - outline[side % count], way));
    };
    const auto blended = [&](size_t side, size_t other) {
        return normalOf(side) + (glm::dot(normalOf(side), normalOf(other)) > kSmoothCosine ? normalOf(other) : Vec3(0));
    };
    std::vector<Vec3> moved;
    for (size_t side = 0; side < count; ++side) {
        const Vec3& from = outline[side];
        const Vec3& to = outline[(side + 1) % count];
        const Vec3 first = blended(side, side + count - 1);
        const Vec3 second = blended(side, side + 1);
        sink.quad(
            {{{from, first, colour}, {to, second, colour}, {to + way, second, colour}, {from + way, first, colour}}});
        moved.push_back(from + way);
    }
    sink.polygon(moved, colour);
    sink.polygon({outline.rbegin(), outline.rend()}, colour);
}

Vec2 roundAt(int step, int steps) {
    const double angle = 2 * std::numbers::pi * (step % steps) / steps;
    return {std::cos(angle), std::sin(angle)};
}

void addPlatform(const Part& part, bool coarse, FaceSink& sink) {
    if (part.points.size() < 3)
        return;
    const int steps = part.curved ? std::clamp((coarse ? 24 : 96) / static_cast<int>(part.points.size()), 1, 12) : 1;
    const TrackPath path(part);
    std::vector<Vec3> outline;
    for (const Stretch& stretch : path.stretches()) {
        for (int step = 0; step < steps; ++step)
            outline.emplace_back(Vec2(stretch.at(1.0 * step / steps).place), part.anchor().z);
    }
    addPrism(outline, -kUp * part.thickness, part.colour, sink);
}

void addRamp(const Part& part, bool coarse, FaceSink& sink) {
    const int steps = part.curved ? (coarse ? 6 : 24) : 1;
    std::vector<Vec3> outline{Vec3(-0.5, 0.5, 0) * part.size};
    for (int step = 0; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        outline.push_back(Vec3(-0.5, share - 0.5, share * share) * part.size);
    }
    addPrism(outline, {part.size.x, 0, 0}, part.colour, sink);
}

void addColumn(const Part& part, bool coarse, FaceSink& sink) {
    std::vector<Vec3> outline{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
    if (part.kind == PartKind::Cylinder) {
        const int sides = std::clamp(8 * static_cast<int>(std::max(part.size.x, part.size.y) / 4), 32, 96);
        outline.resize(coarse ? sides / 2 : sides);
        for (int step = 0; step < std::ssize(outline); ++step)
            outline[step] = {roundAt(step, static_cast<int>(outline.size())), 0};
    }
    for (Vec3& point : outline)
        point *= part.size / 2.0;
    addPrism(outline, kUp * part.size.z, part.colour, sink);
}

/// A bowl is a parabola turned about Z. Its top touches Z = 0, and it has rings of two shades, which show its shape.
void addBowl(const Part& part, bool coarse, FaceSink& sink) {
    const int steps = coarse ? 24 : 72;
    const int rings = coarse ? 6 : 18;
    const double thickness = std::max(part.size.x, part.size.y) / 40;
    const auto topAt = [&](int step, int ring, const Colour& colour) {
        const double out = glm::mix(part.hole, 1.0, 1.0 * ring / rings);
        const Vec2 round = roundAt(step, steps) * out;
        return Corner{{round * Vec2(part.size) / 2.0, part.size.z * out * out},
                      {-4.0 * round * part.size.z / Vec2(part.size), 1},
                      colour};
    };
    const auto under = [&](const Corner& top) { return Corner{top.place - kUp * thickness, -top.normal, top.colour}; };
    for (int step = 0; step < steps; ++step) {
        for (int ring = 0; ring < rings; ++ring) {
            const Colour colour = mixed(part.colour, Colour(0), ring * 6 / rings % 2 == 1 ? 0.08 : 0);
            const std::array top{topAt(step, ring, colour), topAt(step, ring + 1, colour),
                                 topAt(step + 1, ring + 1, colour), topAt(step + 1, ring, colour)};
            sink.quad(top);
            sink.quad({under(top[3]), under(top[2]), under(top[1]), under(top[0])});
            if (ring == rings - 1)
                sink.polygon({top[1].place, under(top[1]).place, under(top[2]).place, top[2].place}, colour);
            if (ring == 0 && part.hole > 0)
                sink.polygon({top[3].place, under(top[3]).place, under(top[0]).place, top[0].place}, colour);
        }
    }
}

Corner terrainCorner(const Part& part, int column, int row) {
    const int last = part.terrain->side - 1;
    const auto at = [&](int x, int y) { return terrainPoint(part, std::clamp(x, 0, last), std::clamp(y, 0, last)); };
    return {at(column, row),
            glm::cross(at(column + 1, row) - at(column - 1, row), at(column, row + 1) - at(column, row - 1)),
            part.terrain->paint[row * part.terrain->side + column].value_or(part.colour)};
}

void addLandscape(const Part& part, bool coarse, FaceSink& sink) {
    const int last = part.terrain->side - 1;
    const int step = coarse ? 2 : 1;
    const double bottom = std::ranges::min(part.terrain->heights) - part.size.z;
    const Colour soil = mixed(part.colour, Colour(96, 68, 48), 0.8);
    const auto addSkirt = [&](const Corner& from, const Corner& to) {
        sink.polygon({from.place, {Vec2(from.place), bottom}, {Vec2(to.place), bottom}, to.place}, soil);
    };
    for (int row = 0; row < last; row += step) {
        for (int column = 0; column < last; column += step) {
            const int right = std::min(column + step, last);
            const int back = std::min(row + step, last);
            const std::array cell{terrainCorner(part, column, row), terrainCorner(part, right, row),
                                  terrainCorner(part, right, back), terrainCorner(part, column, back)};
            sink.quad(cell);
            const std::array isEdge{row == 0, right == last, back == last, column == 0};
            for (size_t side = 0; side < cell.size(); ++side) {
                if (isEdge[side])
                    addSkirt(cell[side], cell[(side + 1) % cell.size()]);
            }
        }
    }
    const Vec2 half = Vec2(part.size) / 2.0;
    sink.polygon({{-half, bottom}, {-half.x, half.y, bottom}, {half, bottom}, {half.x, -half.y, bottom}}, soil);
}

} // namespace

void addShape(const Part& part, bool coarse, FaceSink& sink) {
    switch (part.kind) {
    case PartKind::Platform: addPlatform(part, coarse, sink); break;
    case PartKind::Ramp: addRamp(part, coarse, sink); break;
    case PartKind::Box:
    case PartKind::Cylinder: addColumn(part, coarse, sink); break;
    case PartKind::Bowl: addBowl(part, coarse, sink); break;
    case PartKind::Landscape: addLandscape(part, coarse, sink); break;
    default: break;
    }
}

Vec3 terrainPoint(const Part& landscape, int column, int row) {
    const Terrain& terrain = *landscape.terrain;
    return {(Vec2(column, row) / (terrain.side - 1.0) - 0.5) * Vec2(landscape.size),
            terrain.heights[row * terrain.side + column]};
}

} // namespace triptych::bowling
