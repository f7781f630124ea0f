#include "editor/bowling/render/vertex_buffer.h"

#include "editor/bowling/render/gl.h"

namespace triptych::bowling {
namespace {

struct MeshVertex {
    glm::vec3 point;
    Rgba colour;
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

void VertexBuffer::fill(std::span<const Overlay::Vertex> vertices) {
    m_count = static_cast<int>(vertices.size());
    bind();
    glBindBuffer(GL_ARRAY_BUFFER, m_buffer);
    glBufferData(GL_ARRAY_BUFFER, vertices.size_bytes(), vertices.data(), GL_STREAM_DRAW);
    describeAttribute(0, 3, GL_FLOAT, sizeof(Overlay::Vertex), offsetof(Overlay::Vertex, point));
    describeAttribute(1, 4, GL_UNSIGNED_BYTE, sizeof(Overlay::Vertex), offsetof(Overlay::Vertex, rgba));
    describeAttribute(2, 1, GL_FLOAT, sizeof(Overlay::Vertex), offsetof(Overlay::Vertex, width));
}

void VertexBuffer::draw(unsigned mode) const {
    bind();
    glDrawArrays(mode, 0, m_count);
}

} // namespace triptych::bowling
