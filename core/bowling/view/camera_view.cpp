#include "core/bowling/view/camera_view.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace triptych::bowling {

CameraView::CameraView(const Camera& camera, QSizeF size, const Box& world)
    : m_camera(camera), m_size(size.expandedTo({1, 1})) {
    const double worldReach =
        world.isEmpty() ? 0 : glm::distance(world.centre(), camera.target) + glm::length(world.size());
    m_reach = std::clamp(worldReach, 10 * camera.distance, 20 * kFarthestTarget);
    const double farthest = camera.distance + m_reach;
    const double nearest =
        camera.perspective ? std::max(camera.distance / 100, farthest / 1e5) : camera.distance - m_reach;
    const Vec2 half = halfPicture(m_size) * (camera.perspective ? nearest : camera.distance);
    const glm::dmat4 lens = camera.perspective ? glm::frustum(-half.x, half.x, -half.y, half.y, nearest, farthest)
                                               : glm::ortho(-half.x, half.x, -half.y, half.y, nearest, farthest);
    m_matrix = lens * glm::lookAt(camera.eye(), camera.target, camera.up());
}

Ray CameraView::rayAt(QPointF pixel) const {
    const Vec2 offset =
        Vec2(2 * pixel.x() / m_size.width() - 1, 1 - 2 * pixel.y() / m_size.height()) * halfPicture(m_size);
    const Vec3 aside = m_camera.right() * offset.x + m_camera.up() * offset.y;
    if (m_camera.perspective)
        return {m_camera.eye(), unit(m_camera.forward() + aside)};
    return {m_camera.target + aside * m_camera.distance - m_camera.forward() * m_reach, m_camera.forward()};
}

std::optional<QPointF> CameraView::project(const Vec3& point) const {
    const glm::dvec4 clip = m_matrix * glm::dvec4(point, 1);
    if (!(clip.w > 1e-9))
        return std::nullopt;
    return QPointF((1 + clip.x / clip.w) * m_size.width() / 2, (1 - clip.y / clip.w) * m_size.height() / 2);
}

double CameraView::pixelAt(const Vec3& point) const {
    const double depth =
        m_camera.perspective ? glm::dot(point - m_camera.eye(), m_camera.forward()) : m_camera.distance;
    return 2 * halfPicture(m_size).y * std::max(depth, 1e-6) / m_size.height();
}

Vec3 CameraView::towardEye(const Vec3& point) const {
    return m_camera.perspective ? unit(m_camera.eye() - point) : -m_camera.forward();
}

} // namespace triptych::bowling
