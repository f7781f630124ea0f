#pragma once

#include "core/bowling/geometry/face.h"

#include <glm/vec4.hpp>
#include <vector>

namespace triptych::bowling {

using Rgba = glm::vec<4, std::uint8_t>;

inline constexpr std::array<Rgba, 3> kAxisColours{{{240, 84, 84, 255}, {110, 204, 70, 255}, {76, 148, 255, 255}}};
inline constexpr Rgba kSelectionColour{255, 166, 38, 255};
inline constexpr Rgba kHoverColour{255, 240, 140, 255};

/// Returns the colour with another opacity, from 0 to 255.
inline Rgba faded(Rgba rgba, int alpha) {
    return {rgba.r, rgba.g, rgba.b, alpha};
}

/// Lines, dots and triangles that the editor draws in the world, and that are no part of the level. Each function adds
/// one shape. Widths are in pixels.
struct Overlay {
    struct Vertex {
        glm::vec3 point{};
        Rgba rgba{};
        float width = 0;
    };

    std::vector<Vertex> hairlines; ///< one pixel wide, and much cheaper to draw
    std::vector<Vertex> lines;
    std::vector<Vertex> triangles;

    /// These each add one shape, in the coordinates of the scene.
    void line(const Vec3& from, const Vec3& to, Rgba rgba, float width = 1);
    void dot(const Vec3& point, Rgba rgba, float width) { line(point, point, rgba, width); }
    void triangle(const std::array<Vec3, 3>& points, Rgba rgba);
    void quad(const std::array<Vec3, 4>& points, Rgba rgba);
    /// Adds a closed line through the points.
    void outline(const std::vector<Vec3>& points, Rgba rgba, float width = 1);
    void circle(const Vec3& centre, const Vec3& axis, double radius, Rgba rgba, float width = 1);
    void cone(const Vec3& base, const Vec3& tip, double radius, Rgba rgba);
};

/// Returns points at even steps round a circle, which lies at a right angle to `axis`.
std::vector<Vec3> circlePoints(const Vec3& centre, const Vec3& axis, double radius, int count = 40);

} // namespace triptych::bowling
