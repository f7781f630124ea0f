#pragma once

#include "editor/bowling/render/renderer.h"
#include <QOpenGLWindow>

namespace triptych::bowling {

class GlPane;

/// The OpenGL window inside a GlPane. It draws the pane's frames, and takes no input.
class GlSurface : public QOpenGLWindow {
public:
    GlSurface(GlPane& pane, const QSurfaceFormat& format);
    ~GlSurface() override;
    Q_DISABLE_COPY_MOVE(GlSurface)

    /// Draws the pane's frame at once, and returns its pixels.
    QImage picture();

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    GlPane& m_pane;
    std::optional<Renderer> m_renderer;
    bool m_inSoftware = false;
};

} // namespace triptych::bowling
