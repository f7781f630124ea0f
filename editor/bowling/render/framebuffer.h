#pragma once

#include "editor/bowling/render/gl.h"

#include <QSize>
#include <array>

namespace triptych::bowling {

/// OpenGL's colour and depth to draw into. It is bound when it has been made. Its context must be current when it is
/// made, used and destroyed.
class Framebuffer {
public:
    Framebuffer(const Gl& gl, QSize size, int samples);
    ~Framebuffer();
    Q_DISABLE_COPY_MOVE(Framebuffer)

    unsigned id() const { return m_id; }
    QSize size() const { return m_size; }
    /// Returns whether the driver could make it.
    bool isComplete() const { return m_complete; }
    /// Copies the colours into another framebuffer, and binds that one.
    void copyTo(unsigned target) const;

private:
    const Gl& m_gl;
    QSize m_size;
    unsigned m_id = 0;
    std::array<unsigned, 2> m_stores{};
    bool m_complete = false;
};

} // namespace triptych::bowling
