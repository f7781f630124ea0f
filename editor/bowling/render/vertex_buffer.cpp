#include "editor/bowling/render/vertex_buffer.h"

namespace triptych::bowling {
namespace {

struct MeshVertex {
    glm::vec3 point;
    Rgba colour;
    glm::vec<4, std::int8_t> normal;
};

void describeAttribute(const Gl& gl, GLuint index, int size, GLenum type, int stride, size_t offset) {
    gl.enableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const void* start = reinterpret_cast<void*>(offset);
    gl.vertexAttribPointer(index, size, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, stride, start);
}

} // namespace

VertexBuffer::VertexBuffer(const Gl& gl) : m_gl(gl) {
    m_gl.genVertexArrays(1, &m_array);
    m_gl.genBuffers(1, &m_buffer);
}

VertexBuffer::~VertexBuffer() {
    m_gl.deleteBuffers(1, &m_buffer);
    m_gl.deleteVertexArrays(1, &m_array);
}

void VertexBuffer::bind() const {
    m_gl.bindVertexArray(m_array);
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
    m_gl.bindBuffer(GL_ARRAY_BUFFER, m_buffer);
    m_gl.bufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(vertices).size_bytes()), vertices.data(),
                    GL_STATIC_DRAW);
    describeAttribute(m_gl, 0, 3, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, point));
    describeAttribute(m_gl, 1, 4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, colour));
    describeAttribute(m_gl, 2, 3, GL_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, normal));
}

void VertexBuffer::fill(std::span<const Overlay::Vertex> vertices) {
    m_count = static_cast<int>(vertices.size());
    bind();
    m_gl.bindBuffer(GL_ARRAY_BUFFER, m_buffer);
    m_gl.bufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STREAM_DRAW);
    describeAttribute(m_gl, 0, 3, GL_FLOAT, sizeof(Overlay::Vertex), offsetof(Overlay::Vertex, point));
    describeAttribute(m_gl, 1, 4, GL_UNSIGNED_BYTE, sizeof(Overlay::Vertex), offsetof(Overlay::Vertex, rgba));
    describeAttribute(m_gl, 2, 1, GL_FLOAT, sizeof(Overlay::Vertex), offsetof(Overlay::Vertex, width));
}

void VertexBuffer::draw(unsigned mode) const {
    bind();
    m_gl.drawArrays(mode, 0, m_count);
}

} // namespace triptych::bowling
