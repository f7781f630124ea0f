#include "editor/bowling/render/offscreen.h"

#include "core/text/tr.h"
#include "editor/bowling/render/gl.h"
#include "editor/bowling/render/renderer.h"

// X11's macros would clash with our names.
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace triptych::bowling {

OffscreenContext::OffscreenContext()
    : m_display(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
    if (!m_display || eglInitialize(m_display, nullptr, nullptr) == EGL_FALSE ||
        eglBindAPI(EGL_OPENGL_API) == EGL_FALSE)
        return;
    const std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    m_context = eglCreateContext(m_display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    m_valid = m_context && eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context) == EGL_TRUE;
}

OffscreenContext::~OffscreenContext() {
    if (!m_context)
        return;
    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_display, m_context);
}

Result<QImage> renderImage(const Frame& frame) {
    const OffscreenContext context;
    if (!context.isValid())
        return failure(Tr::tr("Drawing in 3D needs OpenGL 3.3 through EGL. Install Mesa (on Debian, libegl-mesa0)."));
    const QSize size = frame.view.size().toSize();
    const Framebuffer target(size, 0);
    QImage image(size, QImage::Format_RGBX8888);
    if (!target.isComplete() || image.isNull())
        return failure(
            Tr::tr("The OpenGL driver cannot draw an image of %1 × %2.").arg(size.width()).arg(size.height()));
    Renderer().draw(frame, {}, {target.id(), size, size.width() * size.height() <= 2560 * 1600});
    glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    return std::move(image).mirrored();
}

} // namespace triptych::bowling
