#include "core/bowling/modelling/primitives.h"

#include "core/bowling/modelling/mesh_operations.h"

#include <numbers>

namespace triptych::bowling {
namespace {

constexpr double kPi = std::numbers::pi;

SurfacePoint lit(const Vec3& place, const Vec3& normal, const Colour& colour) {
    return {place, mixed(Colour(0), colour, daylightOn(unit(normal)))};
}

void addAll(Faces& faces, const Faces& more) {
    faces.insert(faces.end(), more.begin(), more.end());
}

Faces quad(const std::array<Vec3, 4>& corners, int columns, int rows, const Colour& colour) {
    const Vec3 normal = glm::cross(corners[2] - corners[0], corners[3] - corners[1]);
    return surface(columns, rows, [&](double u, double v) {
        return lit(glm::mix(glm::mix(corners[0], corners[1], u), glm::mix(corners[3], corners[2], u), v), normal,
                   colour);
    });
}

/// A block from `bottom` up to a top that may slope. Its sides are divided as its top is, so that they stay joined.
Faces block(const Primitive& shape, double bottom, double nearTop, double farTop) {
    const int columns = shape.divisions;
    const int rows =
        std::clamp(static_cast<int>(std::lround(columns * std::min(shape.length / shape.width, 1e3) / 2)), 1, 400);
    const double x = shape.width / 2;
    const double y = shape.length / 2;
    const std::array<Vec3, 4> top{{{-x, -y, nearTop}, {x, -y, nearTop}, {x, y, farTop}, {-x, y, farTop}}};
    const auto under = [&](int corner) { return Vec3(Vec2(top[corner % 4]), bottom); };
    Faces faces = quad(top, columns, rows, shape.colour);
    if (shape.shape == Primitive::Shape::Lane) {
        for (size_t index = 0; index < faces.size(); ++index) {
            const bool darkBoard = index / 2 % columns % 2 == 1;
            faces[index].colours.fill(mixed(shape.colour, Colour(0), darkBoard ? 0.08 : 0));
        }
    }
    for (int side = 0; side < 4; ++side)
        addAll(faces, quad({under(side), under(side + 1), top[(side + 1) % 4], top[side]}, side % 2 ? rows : columns, 1,
                           shape.colour));
    addAll(faces, quad({under(3), under(2), under(1), under(0)}, 1, 1, shape.colour));
    return faces;
}

/// Turns an outline about Z. `outline(v)` gives a distance from the axis and a height; the outer side is to its right.
Faces lathe(const Primitive& shape, int rows, const std::function<Vec2(double)>& outline) {
    return surface(4 * shape.divisions, rows, [&](double u, double v) {
        const Vec2 round(std::cos(2 * kPi * u), std::sin(2 * kPi * u));
        const Vec2 along = outline(v + 1e-4) - outline(v - 1e-4);
        return lit({round * outline(v).x, outline(v).y}, {round * along.y, -along.x}, shape.colour);
    });
}

Faces bowl(const Primitive& shape) {
    const auto inside = [&](double v) {
        return Vec2(shape.width / 2 * (1 - v), shape.height * ((1 - v) * (1 - v) - 1));
    };
    Faces faces = lathe(shape, shape.divisions, inside);
    const double thickness = shape.width / 40;
    addAll(faces, lathe(shape, shape.divisions, [&](double v) { return inside(1 - v) - Vec2(0, thickness); }));
    addAll(faces, lathe(shape, 1, [&](double v) { return Vec2(shape.width / 2, thickness * (v - 1)); }));
    return faces;
}

Faces cylinder(const Primitive& shape) {
    const double radius = shape.width / 2;
    Faces faces = lathe(shape, 1, [&](double v) { return Vec2(radius * (1 - v), shape.height); });
    addAll(faces, lathe(shape, 1, [&](double v) { return Vec2(radius, shape.height * v); }));
    addAll(faces, lathe(shape, 1, [&](double v) { return Vec2(radius * v, 0); }));
    return faces;
}

} // namespace

Faces surface(int columns, int rows, const std::function<SurfacePoint(double, double)>& pointAt) {
    const auto at = [&](int column, int row) {
        return pointAt(static_cast<double>(column) / columns, static_cast<double>(row) / rows);
    };
    Faces faces;
    const auto add = [&](const SurfacePoint& a, const SurfacePoint& b, const SurfacePoint& c) {
        const Face face =
            Face::of({rounded(a.place), rounded(b.place), rounded(c.place)}, {a.colour, b.colour, c.colour});
        if (face.hasArea())
            faces.push_back(face);
    };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            add(at(column, row), at(column + 1, row), at(column + 1, row + 1));
            add(at(column, row), at(column + 1, row + 1), at(column, row + 1));
        }
    }
    return faces;
}

Primitive Primitive::standard(Shape shape) {
    switch (shape) {
    case Shape::Lane: break;
    case Shape::Ramp: return {shape, 4, 6, 1.5, 1, {230, 126, 64}};
    case Shape::Box: return {shape, 2, 2, 2, 1, {86, 140, 214}};
    case Shape::Bowl: return {shape, 16, 16, 2, 8, {84, 184, 160}};
    case Shape::Sphere: return {shape, 2, 2, 2, 4, {236, 236, 240}};
    case Shape::Cylinder: return {shape, 2, 2, 2, 6, {214, 86, 110}};
    }
    return {};
}

Faces Primitive::faces() const {
    switch (shape) {
    case Shape::Lane: return block(*this, -height, 0, 0);
    case Shape::Ramp: return block(*this, 0, 0, height);
    case Shape::Box: return block(*this, 0, height, height);
    case Shape::Bowl: return bowl(*this);
    case Shape::Cylinder: return cylinder(*this);
    case Shape::Sphere: break;
    }
    return lathe(*this, 2 * divisions,
                 [&](double v) { return Vec2(std::sin(kPi * v), -std::cos(kPi * v)) * (width / 2); });
}

} // namespace triptych::bowling
