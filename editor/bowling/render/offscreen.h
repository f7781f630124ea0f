#pragma once

#include "editor/bowling/render/offscreen_context.h"
#include "editor/bowling/render/renderer.h"

namespace triptych::bowling {

/// Draws frames into images as a window would draw them. It is used on the thread that made it, and no window on that
/// thread may draw while it lives.
class OffscreenRenderer {
public:
    /// Returns the frame at the size of its view, with the labels over it. Fails if there is no OpenGL 3.3.
    Result<QImage> draw(const Frame& frame, const std::vector<Label>& labels = {}, bool smooth = true);

private:
    OffscreenContext m_context;
    std::optional<Gl> m_gl;
    std::optional<Renderer> m_renderer;
    std::optional<Framebuffer> m_target;
};

/// Draws one frame with an OffscreenRenderer of its own.
Result<QImage> renderImage(const Frame& frame);

} // namespace triptych::bowling
