#include "core/bowling/modelling/paint_stroke.h"

namespace triptych::bowling {

void PaintStroke::paint(int corner, double share) {
    double& most = m_shares[corner];
    if (share <= most)
        return;
    most = share;
    const Face& face = m_mesh->face(corner / 3);
    m_changed.try_emplace(corner / 3, face).first->second.colours[corner % 3] =
        mixed(face.colours[corner % 3], m_brush.colour, share * m_brush.strength);
}

void PaintStroke::dab(const Hit& hit) {
    const Vec3 outward = m_mesh->face(hit.face).winding();
    bool reached = false;
    m_mesh->forEachFaceNear(Box::around(hit.point, m_brush.radius), [&](int index, const Face& face) {
        for (int corner = 0; corner < 3 && glm::dot(face.winding(), outward) > 0; ++corner) {
            const double distance = glm::distance(face.points[corner], hit.point) / m_brush.radius;
            if (distance >= 1)
                continue;
            reached = true;
            paint(3 * index + corner, 1 - glm::smoothstep(0.6, 1.0, distance));
        }
    });
    for (int corner = 0; corner < 3 && !reached; ++corner)
        paint(3 * hit.face + corner, 1);
}

} // namespace triptych::bowling
