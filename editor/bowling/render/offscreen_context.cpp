#include "editor/bowling/render/offscreen_context.h"

#ifdef TRIPTYCH_EGL
// X11's macros would clash with our names.
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <array>
#else
#include <QOffscreenSurface>
#include <QOpenGLContext>
#endif

namespace triptych::bowling {

#ifdef TRIPTYCH_EGL

struct OffscreenContext::Native {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    EGLContext context = nullptr;
};

OffscreenContext::OffscreenContext() : m_native(std::make_unique<Native>()) {
    auto& [display, context] = *m_native;
    if (!display || eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE)
        return;
    const std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    m_valid = context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

OffscreenContext::~OffscreenContext() {
    if (!m_native->context)
        return;
    eglMakeCurrent(m_native->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_native->display, m_native->context);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): without EGL it needs the context.
Gl OffscreenContext::functions() const {
    return {[](const char* name) { return Gl::Address{eglGetProcAddress(name)}; }};
}

#else

struct OffscreenContext::Native {
    QOffscreenSurface surface;
    QOpenGLContext context;
};

OffscreenContext::OffscreenContext() : m_native(std::make_unique<Native>()) {
    auto& [surface, context] = *m_native;
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    context.setFormat(format);
    surface.setFormat(format);
    surface.create();
    m_valid = context.create() && context.format().version() >= format.version() && context.makeCurrent(&surface);
}

OffscreenContext::~OffscreenContext() = default;

Gl OffscreenContext::functions() const {
    return {[this](const char* name) { return Gl::Address{m_native->context.getProcAddress(name)}; }};
}

#endif

} // namespace triptych::bowling
