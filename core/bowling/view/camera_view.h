#pragma once

#include "core/bowling/view/camera.h"
#include <QPointF>
#include <glm/mat4x4.hpp>

namespace triptych::bowling {

/// A camera and the size of its picture: turns pixels into rays, and points into pixels.
class CameraView {
public:
    /// Nothing within `world` is cut off for being too near or too far.
    CameraView(const Camera& camera, QSizeF size, const Box& world = {});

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
