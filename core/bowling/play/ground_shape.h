#pragma once

#include "core/bowling/play/ground.h"

namespace triptych::bowling {

/// The mesh has its own index, so a new world builds no tree.
class GroundShape : public btConcaveShape {
public:
    explicit GroundShape(MeshPtr mesh) : m_mesh(std::move(mesh)) { m_shapeType = CUSTOM_CONCAVE_SHAPE_TYPE; }

    const Mesh& mesh() const { return *m_mesh; }
    void getAabb(const btTransform& /*place*/, btVector3& low, btVector3& high) const override {
        low = toBullet(m_mesh->bounds().low);
        high = toBullet(m_mesh->bounds().high);
    }
    void processAllTriangles(btTriangleCallback* /*visit*/, const btVector3& /*low*/,
                             const btVector3& /*high*/) const override {}
    void setLocalScaling(const btVector3& /*scaling*/) override {}
    const btVector3& getLocalScaling() const override { return m_scaling; }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "Ground"; }

private:
    MeshPtr m_mesh;
    btVector3 m_scaling{1, 1, 1};
};

} // namespace triptych::bowling
