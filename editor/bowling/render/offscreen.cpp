#include "editor/bowling/render/offscreen.h"

#include "core/text/tr.h"

namespace triptych::bowling {

Result<QImage> OffscreenRenderer::draw(const Frame& frame, const std::vector<Label>& labels, bool smooth) {
    if (!m_context.isValid())
        return failure(Tr::tr("Drawing in 3D needs OpenGL 3.3 through EGL. Install Mesa (on Debian, libegl-mesa0)."));
    if (!m_renderer)
        m_renderer.emplace(m_gl.emplace(m_context.functions()));
    if (!m_renderer->fault().isEmpty())
        return failure(m_renderer->fault());
    const QSize size = frame.view.size().toSize();
    if (!m_target || m_target->size() != size)
        m_target.emplace(*m_gl, size, 0);
    QImage image(size, QImage::Format_RGBX8888);
    if (!m_target->isComplete() || image.isNull())
        return failure(
            Tr::tr("The OpenGL driver cannot draw an image of %1 × %2.").arg(size.width()).arg(size.height()));
    m_renderer->draw(frame, labels, {m_target->id(), size, smooth && size.width() * size.height() <= 2560 * 1600});
    m_gl->readPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    return std::move(image).flipped(Qt::Vertical);
#else
    return std::move(image).mirrored();
#endif
}

Result<QImage> renderImage(const Frame& frame) {
    return OffscreenRenderer().draw(frame);
}

} // namespace triptych::bowling
