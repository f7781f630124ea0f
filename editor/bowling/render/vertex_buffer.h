#pragma once

#include "core/bowling/mesh/face_run.h"
#include "core/bowling/view/overlay.h"
#include "editor/bowling/render/gl.h"

#include <span>

namespace triptych::bowling {

/// Vertices that the OpenGL driver holds. Its context must be current when it is made, used and destroyed.
class VertexBuffer {
public:
    explicit VertexBuffer(const Gl& gl);
    ~VertexBuffer();
    Q_DISABLE_COPY_MOVE(VertexBuffer)

    /// Replaces the vertices with those of the faces that are not broken, or with those of an overlay.
    void fill(std::span<const Face> faces);
    void fill(std::span<const Overlay::Vertex> vertices);
    /// Draws all the vertices. `mode` is GL_TRIANGLES or the like.
    void draw(unsigned mode) const;
    void bind() const;

private:
    const Gl& m_gl;
    unsigned m_array = 0;
    unsigned m_buffer = 0;
    int m_count = 0;
};

} // namespace triptych::bowling
