#include "editor/bowling/render/framebuffer.h"

namespace triptych::bowling {

Framebuffer::Framebuffer(const Gl& gl, QSize size, int samples) : m_gl(gl), m_size(size) {
    m_gl.genFramebuffers(1, &m_id);
    m_gl.bindFramebuffer(GL_FRAMEBUFFER, m_id);
    m_gl.genRenderbuffers(2, m_stores.data());
    const auto attach = [&](GLuint store, GLenum format, GLenum role) {
        m_gl.bindRenderbuffer(GL_RENDERBUFFER, store);
        m_gl.renderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width(), size.height());
        m_gl.framebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, store);
    };
    attach(m_stores[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(m_stores[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    m_complete = m_gl.checkFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

Framebuffer::~Framebuffer() {
    m_gl.deleteFramebuffers(1, &m_id);
    m_gl.deleteRenderbuffers(2, m_stores.data());
}

void Framebuffer::copyTo(unsigned target) const {
    m_gl.bindFramebuffer(GL_READ_FRAMEBUFFER, m_id);
    m_gl.bindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    m_gl.blitFramebuffer(0, 0, m_size.width(), m_size.height(), 0, 0, m_size.width(), m_size.height(),
                         GL_COLOR_BUFFER_BIT, GL_NEAREST);
    m_gl.bindFramebuffer(GL_FRAMEBUFFER, target);
}

} // namespace triptych::bowling
