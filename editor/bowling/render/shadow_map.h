#pragma once

#include "core/bowling/view/frame.h"
#include "editor/bowling/render/gl.h"

namespace triptych::bowling {

/// How high the scenery is at each place, as a depth texture. It is drawn again only when the scenery changes. Its
/// context must be current when it is made, used and destroyed.
class ShadowMap {
public:
    /// The texture stays bound to this unit.
    static constexpr int kUnit = 1;

    explicit ShadowMap(const Gl& gl);
    ~ShadowMap();
    Q_DISABLE_COPY_MOVE(ShadowMap)

    /// Makes this the map of these meshes, which must have faces. If they are new, it binds its own framebuffer and
    /// calls `draw` for each, which must draw it through matrix().
    void update(const std::vector<MeshPtr>& scenery, const std::function<void(const Mesh&)>& draw);

    bool isOf(const std::vector<MeshPtr>& scenery) const { return scenery == m_scenery; }

    /// Returns the part of the scene that the map covers, and the matrix that takes it to the cube from -1 to 1.
    const Box& box() const { return m_box; }
    glm::dmat4 matrix() const;
    /// Returns how far off a face a point must be for the map's coarseness not to put it under that face.
    double clearance() const;

private:
    const Gl& m_gl;
    GLuint m_texture = 0;
    GLuint m_framebuffer = 0;
    std::vector<MeshPtr> m_scenery;
    Box m_box;
};

} // namespace triptych::bowling
