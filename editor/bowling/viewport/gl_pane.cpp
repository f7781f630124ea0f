#include "editor/bowling/viewport/gl_pane.h"

#include "editor/bowling/viewport/gl_surface.h"
#include "editor/shell/look/plain_text.h"

#include <QLabel>
#include <QOpenGLContext>
#include <QPainter>
#include <QStackedLayout>

namespace triptych::bowling {

GlPane::GlPane() : m_pages(new QStackedLayout(this)), m_notice(quietLabel()) {
    m_notice->setObjectName("notice");
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setMargin(16);
    m_pages->addWidget(m_notice);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 120);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void GlPane::makeSurface() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    QOpenGLContext probe;
    probe.setFormat(format);
    if (!probe.create() || probe.isOpenGLES() || probe.format().version() < format.version())
        return;
    m_surface = new GlSurface(*this, format);
    QWidget* container = createWindowContainer(m_surface);
    container->setAttribute(Qt::WA_TransparentForMouseEvents);
    container->setFocusPolicy(Qt::NoFocus);
    container->setAcceptDrops(false);
    m_pages->addWidget(container);
}

void GlPane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!std::exchange(m_probed, true))
        makeSurface();
    showPage();
    redraw();
}

void GlPane::showPage() {
    const QString& message = m_fault.isEmpty() ? m_message : m_fault;
    m_notice->setText(m_surface ? message
                                : tr("The 3D view needs OpenGL 3.3, which this computer does not offer. The inspector "
                                     "and Source still work."));
    m_pages->setCurrentIndex(m_surface && message.isEmpty() ? 1 : 0);
}

void GlPane::setMessage(const QString& message) {
    m_message = message;
    showPage();
}

void GlPane::redraw() {
    if (m_surface)
        m_surface->update();
}

QImage GlPane::picture() {
    return m_surface && m_surface->isValid() ? m_surface->picture() : QImage();
}

Label GlPane::blankLabel(const QRectF& place) const {
    QImage image((place.size() * devicePixelRatio()).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(devicePixelRatio());
    image.fill(Qt::transparent);
    return {image, place.topLeft()};
}

Label GlPane::textLabel(const QString& text, QPoint topLeft, const QColor& colour, double scale) const {
    QFont face = font();
    face.setPointSizeF(QFontInfo(face).pointSizeF() * scale);
    face.setBold(scale > 1);
    const QRect area({}, QFontMetrics(face).size(0, text) + QSize(4, 2));
    Label label = blankLabel(area.translated(topLeft));
    QPainter painter(&label.image);
    painter.setFont(face);
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignLeft, text);
    painter.end();
    return label;
}

Label GlPane::plateLabel(const QString& text, QPointF pixel) const {
    const QRect area({}, fontMetrics().size(0, text) + QSize(14, 8));
    const QPoint wanted = pixel.toPoint() + QPoint(16, 20);
    Label label = blankLabel(area.translated(std::max(0, std::min(wanted.x(), width() - area.width())),
                                             std::max(0, std::min(wanted.y(), height() - area.height()))));
    QPainter painter(&label.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 20, 24, 215));
    painter.drawRoundedRect(area, 4, 4);
    painter.setFont(font());
    painter.setPen(Qt::white);
    painter.drawText(area, Qt::AlignCenter, text);
    painter.end();
    return label;
}

QColor toColor(const Vec3& shares) {
    const glm::vec3 within(glm::clamp(shares, 0.0, 1.0));
    return QColor::fromRgbF(within.r, within.g, within.b);
}

} // namespace triptych::bowling
