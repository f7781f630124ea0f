#pragma once

#include "core/bowling/view/camera.h"
#include <QPointF>
#include <glm/mat4x4.hpp>

namespace triptych::bowling {

/// A camera and the size of its picture: turns pixels into rays, and points into pixels.
class CameraView {
public:
    /// Sets the near and far planes so that nothing within `world` is cut off.
    CameraView(const Camera& camera, QSizeF size, const Box& world = {});

    const Camera& camera() const { return m_camera; }
    QSizeF size() const { return m_size; }
    const glm::dmat4& matrix() const { return m_matrix; }

    /// Returns the ray from the eye through a pixel.
    Ray rayAt(QPointF pixel) const;
    /// Returns the pixel of a point, or none if it is behind the eye.
    std::optional<QPointF> project(const Vec3& point) const;
    /// Returns the length in the world that one pixel covers at this point.
    double pixelAt(const Vec3& point) const;
    /// Returns the unit vector from the point to the eye.
    Vec3 towardEye(const Vec3& point) const;

private:
    Camera m_camera;
    QSizeF m_size;
    double m_reach = 0; ///< from the target to the farthest of the world
    glm::dmat4 m_matrix{};
};

} // namespace triptych::bowling
