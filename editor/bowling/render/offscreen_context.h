#pragma once

#include "editor/bowling/render/gl.h"

#include <memory>

namespace triptych::bowling {

/// An OpenGL 3.3 context with no window, current on this thread for as long as it lives. It comes from EGL, which needs
/// no display, or in a build without EGL from Qt.
class OffscreenContext {
public:
    OffscreenContext();
    ~OffscreenContext();
    Q_DISABLE_COPY_MOVE(OffscreenContext)

    bool isValid() const { return m_valid; }
    /// Returns the context's functions. It must be valid.
    Gl functions() const;

private:
    struct Native;

    std::unique_ptr<Native> m_native;
    bool m_valid = false;
};

} // namespace triptych::bowling
