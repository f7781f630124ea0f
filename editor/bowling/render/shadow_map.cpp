#include "editor/bowling/render/shadow_map.h"

#include <glm/ext/matrix_clip_space.hpp>

namespace triptych::bowling {
namespace {

/// On a course of the usual size a texel is then a tenth of the ball's radius.
constexpr int kMapSide = 1024;

} // namespace

ShadowMap::ShadowMap(const Gl& gl) : m_gl(gl) {
    gl.genTextures(1, &m_texture);
    gl.activeTexture(GL_TEXTURE0 + kUnit);
    gl.bindTexture(GL_TEXTURE_2D, m_texture);
    gl.texImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, kMapSide, kMapSide, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT,
                  nullptr);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl.texParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl.texParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl.activeTexture(GL_TEXTURE0);
    gl.genFramebuffers(1, &m_framebuffer);
    gl.bindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    gl.framebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, m_texture, 0);
    gl.drawBuffer(GL_NONE);
    gl.readBuffer(GL_NONE);
}

ShadowMap::~ShadowMap() {
    m_gl.deleteFramebuffers(1, &m_framebuffer);
    m_gl.deleteTextures(1, &m_texture);
}

void ShadowMap::update(const std::vector<MeshPtr>& scenery, const std::function<void(const Mesh&)>& draw) {
    if (isOf(scenery))
        return;
    m_scenery = scenery;
    m_box = {};
    for (const MeshPtr& mesh : scenery)
        m_box.add(mesh->bounds());
    const double margin = glm::length(m_box.size()) / 100 + 1e-3;
    m_box = {m_box.low - margin, m_box.high + margin};

    m_gl.bindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    m_gl.viewport(0, 0, kMapSide, kMapSide);
    m_gl.depthMask(GL_TRUE);
    m_gl.clear(GL_DEPTH_BUFFER_BIT);
    m_gl.enable(GL_DEPTH_TEST);
    m_gl.enable(GL_POLYGON_OFFSET_FILL);
    m_gl.disable(GL_CULL_FACE);
    for (const MeshPtr& mesh : scenery)
        draw(*mesh);
}

glm::dmat4 ShadowMap::matrix() const {
    return glm::ortho(m_box.low.x, m_box.high.x, m_box.low.y, m_box.high.y, -m_box.high.z, -m_box.low.z);
}

double ShadowMap::clearance() const {
    return 1.5 * std::max(m_box.size().x, m_box.size().y) / kMapSide;
}

} // namespace triptych::bowling
