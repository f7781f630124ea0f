#pragma once

#include "core/bowling/mesh/face_run.h"
#include "core/bowling/view/overlay.h"

#include <span>

/// OpenGL objects that free themselves. Their context must be current when they are made, used and destroyed.
namespace triptych::bowling {

class VertexBuffer {
public:
    VertexBuffer();
    ~VertexBuffer();
    Q_DISABLE_COPY_MOVE(VertexBuffer)

    void fill(std::span<const Face> faces);
    void fill(std::span<const Overlay::Vertex> vertices);
    /// `mode` is GL_TRIANGLES or the like.
    void draw(unsigned mode) const;
    void bind() const;

private:
    unsigned m_array = 0;
    unsigned m_buffer = 0;
    int m_count = 0;
};

} // namespace triptych::bowling
