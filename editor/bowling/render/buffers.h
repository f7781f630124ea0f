#pragma once

#include "core/bowling/face_run.h"
#include "core/bowling/view/sketch.h"

#include <QSize>
#include <span>

/// OpenGL objects that free themselves. Their context must be current when they are made, used and destroyed.
namespace triptych::bowling {

class VertexBuffer {
public:
    VertexBuffer();
    ~VertexBuffer();
    Q_DISABLE_COPY_MOVE(VertexBuffer)

    void fill(std::span<const Face> faces);
    void fill(std::span<const Sketch::Vertex> vertices);
    /// `mode` is GL_TRIANGLES or the like.
    void draw(unsigned mode) const;
    void bind() const;

private:
    unsigned m_array = 0;
    unsigned m_buffer = 0;
    int m_count = 0;
};

/// Colour and depth to draw into. It is bound when it has been made.
class Framebuffer {
public:
    Framebuffer(QSize size, int samples);
    ~Framebuffer();
    Q_DISABLE_COPY_MOVE(Framebuffer)

    unsigned id() const { return m_id; }
    QSize size() const { return m_size; }
    bool isComplete() const { return m_complete; }
    void copyTo(unsigned target) const;

private:
    QSize m_size;
    unsigned m_id = 0;
    std::array<unsigned, 2> m_stores{};
    bool m_complete = false;
};

} // namespace triptych::bowling
