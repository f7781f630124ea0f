#pragma once

#include "core/bowling/view/frame.h"

#include <QImage>

namespace triptych::bowling {

/// An OpenGL 3.3 context that needs no display, current on this thread for as long as it lives.
class OffscreenContext {
public:
    OffscreenContext();
    ~OffscreenContext();
    Q_DISABLE_COPY_MOVE(OffscreenContext)

    bool isValid() const { return m_valid; }

private:
    void* m_display = nullptr;
    void* m_context = nullptr;
    bool m_valid = false;
};

/// Returns the frame at the size of its view, drawn as a window would draw it. Fails if there is no OpenGL 3.3.
Result<QImage> renderImage(const Frame& frame);

} // namespace triptych::bowling
