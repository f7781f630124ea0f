#pragma once

#include "core/bowling/geometry.h"

#include <glm/vec4.hpp>
#include <vector>

namespace triptych::bowling {

using Ink = glm::vec<4, std::uint8_t>;

inline constexpr std::array<Ink, 3> kAxisInks{{{240, 84, 84, 255}, {110, 204, 70, 255}, {76, 148, 255, 255}}};
inline constexpr Ink kSelectionInk{255, 166, 38, 255};
inline constexpr Ink kHoverInk{255, 240, 140, 255};

inline Ink faded(Ink ink, int alpha) {
    return {ink.r, ink.g, ink.b, alpha};
}

/// Lines, dots and triangles in the world, that are no part of the level. Widths are in pixels.
struct Sketch {
    struct Vertex {
        glm::vec3 point{};
        Ink ink{};
        float width = 0;
    };

    std::vector<Vertex> hairlines; ///< one pixel wide, and much cheaper to draw
    std::vector<Vertex> lines;
    std::vector<Vertex> triangles;

    void line(const Vec3& from, const Vec3& to, Ink ink, float width = 1);
    void dot(const Vec3& point, Ink ink, float width) { line(point, point, ink, width); }
    void triangle(const std::array<Vec3, 3>& points, Ink ink);
    void quad(const std::array<Vec3, 4>& points, Ink ink);
    void outline(const std::vector<Vec3>& points, Ink ink, float width = 1);
    void circle(const Vec3& centre, const Vec3& axis, double radius, Ink ink, float width = 1);
    void cone(const Vec3& base, const Vec3& tip, double radius, Ink ink);
};

std::vector<Vec3> circlePoints(const Vec3& centre, const Vec3& axis, double radius, int count = 40);

} // namespace triptych::bowling
