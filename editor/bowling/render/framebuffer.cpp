#include "editor/bowling/render/framebuffer.h"

#include "editor/bowling/render/gl.h"

namespace triptych::bowling {

Framebuffer::Framebuffer(QSize size, int samples) : m_size(size) {
    glGenFramebuffers(1, &m_id);
    glBindFramebuffer(GL_FRAMEBUFFER, m_id);
    glGenRenderbuffers(2, m_stores.data());
    const auto attach = [&](GLuint store, GLenum format, GLenum role) {
        glBindRenderbuffer(GL_RENDERBUFFER, store);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width(), size.height());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, store);
    };
    attach(m_stores[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(m_stores[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    m_complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

Framebuffer::~Framebuffer() {
    glDeleteFramebuffers(1, &m_id);
    glDeleteRenderbuffers(2, m_stores.data());
}

void Framebuffer::copyTo(unsigned target) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_id);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    glBlitFramebuffer(0, 0, m_size.width(), m_size.height(), 0, 0, m_size.width(), m_size.height(), GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
}

} // namespace triptych::bowling
