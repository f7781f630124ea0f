#include "editor/bowling/render/buffers.h"

#include "editor/bowling/render/gl.h"

namespace triptych::bowling {
namespace {

struct MeshVertex {
    glm::vec3 point;
    Ink colour;
    glm::vec<4, std::int8_t> normal;
};

void describeAttribute(GLuint index, int size, GLenum type, int stride, size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const void* start = reinterpret_cast<void*>(offset);
    glVertexAttribPointer(index, size, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, stride, start);
}

} // namespace

VertexBuffer::VertexBuffer() {
    glGenVertexArrays(1, &m_array);
    glGenBuffers(1, &m_buffer);
}

VertexBuffer::~VertexBuffer() {
    glDeleteBuffers(1, &m_buffer);
    glDeleteVertexArrays(1, &m_array);
}

void VertexBuffer::bind() const {
    glBindVertexArray(m_array);
}

void VertexBuffer::fill(std::span<const Face> faces) {
    std::vector<MeshVertex> vertices;
    vertices.reserve(3 * faces.size());
    for (const Face& face : faces) {
        const glm::vec<4, std::int8_t> normal(unit(face.winding()) * 127.0, 0);
        for (int corner = 0; corner < 3 && !face.broken; ++corner)
            vertices.push_back({face.points[corner], {face.colours[corner], 255}, normal});
    }
    m_count = static_cast<int>(vertices.size());
    bind();
    glBindBuffer(GL_ARRAY_BUFFER, m_buffer);
    glBufferData(GL_ARRAY_BUFFER, std::span(vertices).size_bytes(), vertices.data(), GL_STATIC_DRAW);
    describeAttribute(0, 3, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, point));
    describeAttribute(1, 4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, colour));
    describeAttribute(2, 3, GL_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, normal));
}

void VertexBuffer::fill(std::span<const Sketch::Vertex> vertices) {
    m_count = static_cast<int>(vertices.size());
    bind();
    glBindBuffer(GL_ARRAY_BUFFER, m_buffer);
    glBufferData(GL_ARRAY_BUFFER, vertices.size_bytes(), vertices.data(), GL_STREAM_DRAW);
    describeAttribute(0, 3, GL_FLOAT, sizeof(Sketch::Vertex), offsetof(Sketch::Vertex, point));
    describeAttribute(1, 4, GL_UNSIGNED_BYTE, sizeof(Sketch::Vertex), offsetof(Sketch::Vertex, ink));
    describeAttribute(2, 1, GL_FLOAT, sizeof(Sketch::Vertex), offsetof(Sketch::Vertex, width));
}

void VertexBuffer::draw(unsigned mode) const {
    bind();
    glDrawArrays(mode, 0, m_count);
}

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
