#include "editor/bowling/viewport/gl_surface.h"

#include "editor/bowling/viewport/gl_pane.h"
#include <QOpenGLContext>

namespace triptych::bowling {
namespace {

/// A software driver takes 2.5 times as long with multisampling, which above this many faces is felt as a delay.
constexpr int kMostSmoothedInSoftware = 30'000;

} // namespace

GlSurface::GlSurface(GlPane& pane, const QSurfaceFormat& format) : m_pane(pane) {
    setFormat(format);
    setFlags(Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
}

GlSurface::~GlSurface() {
    if (m_renderer)
        makeCurrent();
}

QImage GlSurface::picture() {
    makeCurrent();
    paintGL();
    return grabFramebuffer();
}

void GlSurface::initializeGL() {
    m_renderer.emplace(Gl{[this](const char* name) { return Gl::Address{context()->getProcAddress(name)}; }});
    m_inSoftware = m_renderer->isInSoftware();
    m_pane.m_fault = m_renderer->fault();
    // This window must not be hidden while it is being drawn.
    if (!m_pane.m_fault.isEmpty())
        QMetaObject::invokeMethod(&m_pane, &GlPane::showPage, Qt::QueuedConnection);
}

void GlSurface::paintGL() {
    if (!m_renderer || !m_pane.m_fault.isEmpty() || !m_pane.isVisible())
        return;
    Frame frame = m_pane.frame();
    replaceSmallWithDots(frame);
    const bool smooth = !m_inSoftware || (!m_pane.isMoving() && frame.faceCount() < kMostSmoothedInSoftware);
    m_renderer->draw(
        frame, m_pane.labels(),
        {defaultFramebufferObject(), size() * devicePixelRatio(), smooth, m_inSoftware && m_pane.isMoving()});
    ++m_pane.m_framesDrawn;
}

} // namespace triptych::bowling
