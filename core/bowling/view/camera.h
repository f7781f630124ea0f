#pragma once

#include "core/bowling/geometry.h"

#include <QPointF>
#include <QSizeF>
#include <glm/mat4x4.hpp>

namespace triptych::bowling {

/// Looks at a point from some distance, with Z up.
struct Camera {
    enum class Side { Front, Right, Top };

    Vec3 target{};
    double heading = -35; ///< degrees to the right of +Y
    double pitch = -30;   ///< degrees above the level
    double distance = 30;
    bool perspective = true;

    /// The game's camera.
    static Camera lookingAt(const Vec3& target, const Vec3& eye);

    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const { return glm::cross(right(), forward()); }
    Vec3 eye() const { return target - forward() * distance; }

    void orbit(double degreesRight, double degreesUp);
    /// Turns about the eye, not the target.
    void lookAround(double degreesRight, double degreesUp);
    /// Comes closer by this factor, keeping `point` where it is on the screen.
    void zoom(double factor, const Vec3& point);
    void lookFrom(Side side);
    /// Keeps its direction, and shows all of the points in a view of this size.
    void frame(const std::vector<Vec3>& points, QSizeF size);
    bool operator==(const Camera&) const = default;
};

/// A camera and the size of its picture: turns pixels into rays, and points into pixels.
class View {
public:
    /// Nothing within `world` is cut off for being too near or too far.
    View(const Camera& camera, QSizeF size, const Box& world = {});

    const Camera& camera() const { return m_camera; }
    QSizeF size() const { return m_size; }
    const glm::dmat4& matrix() const { return m_matrix; }

    Ray rayAt(QPointF pixel) const;
    /// None for a point behind the eye.
    std::optional<QPointF> project(const Vec3& point) const;
    /// The length that one pixel covers there.
    double pixelAt(const Vec3& point) const;
    /// A unit vector from the point to the eye.
    Vec3 towardEye(const Vec3& point) const;

private:
    Camera m_camera;
    QSizeF m_size;
    double m_reach = 0; ///< from the target to the farthest of the world
    glm::dmat4 m_matrix{};
};

} // namespace triptych::bowling
