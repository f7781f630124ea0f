#include "editor/bowling/viewport/viewport.h"

#include "core/bowling/view/guides.h"

#include <QPainter>

namespace triptych::bowling {
namespace {

constexpr int kMarkerSide = 76;
constexpr int kCrossSide = 26;

void paintAxisMarker(QPainter& painter, const Camera& camera) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(kMarkerSide / 2.0, kMarkerSide / 2.0);
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return -camera.forward()[axis]; });
    for (const int axis : axes) {
        const QColor colour(kAxisColours[axis].r, kAxisColours[axis].g, kAxisColours[axis].b);
        const QPointF tip = QPointF(camera.right()[axis], -camera.up()[axis]) * 27;
        painter.setPen(QPen(colour, 2));
        painter.setBrush(colour);
        painter.drawLine({}, tip);
        painter.drawEllipse(tip, 7, 7);
        painter.setPen(Qt::black);
        painter.drawText(QRectF(tip - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, QChar('X' + axis));
    }
}

void paintCross(QPainter& painter) {
    painter.translate(kCrossSide / 2.0, kCrossSide / 2.0);
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(way * 5, way * 10);
    }
}

} // namespace

Viewport::Viewport(const ViewportContent& content) : m_content(content) {
    setObjectName("viewport");
    setAccessibleName(tr("3D view"));
    setAccessibleDescription(
        tr("The arrows move a cross, Enter clicks there or drags while it is held, and Ctrl with an arrow orbits."));
}

void Viewport::setCamera(const Camera& camera) {
    m_input.cancelDrag();
    m_camera = camera;
    m_framing = false;
    m_placed = true;
    GlPane::redraw();
}

void Viewport::keepLookingDown() {
    setObjectName("topView");
    setAccessibleName(tr("View from the top"));
    m_looksDown = true;
    m_camera.lookFrom(Camera::Side::Top);
}

void Viewport::redraw() {
    GlPane::redraw();
    if (m_partner)
        m_partner->GlPane::redraw();
}

void Viewport::framePoints(const std::vector<Vec3>& points) {
    Camera camera = m_camera;
    camera.frame(points, size());
    setCamera(camera);
}

void Viewport::frameAtFirst() {
    if (m_partner && !m_looksDown)
        m_partner->frameAtFirst();
    if (m_placed)
        return;
    m_camera.frame(m_content.outline(), size());
    m_framing = true;
    GlPane::redraw();
}

void Viewport::resizeEvent(QResizeEvent* event) {
    GlPane::resizeEvent(event);
    if (m_framing)
        frameAtFirst();
}

bool Viewport::event(QEvent* event) {
    if (!isEnabled() || !m_input.handle(*event))
        return GlPane::event(event);
    event->accept();
    return true;
}

Frame Viewport::frame() const {
    Frame frame{view()};
    m_content.compose(frame);
    if (const Tool* tool = m_input.tool())
        tool->draw(frame);
    m_background = frame.background;
    return frame;
}

std::vector<Label> Viewport::labels() const {
    Label marker = blankLabel(QRectF(width() - kMarkerSide - 4, height() - kMarkerSide - 4, kMarkerSide, kMarkerSide));
    QPainter painter(&marker.image);
    paintAxisMarker(painter, m_camera);
    painter.end();
    std::vector<Label> all{marker};
    if (const std::optional<QPointF>& pixel = m_input.cross()) {
        Label& cross = all.emplace_back(
            blankLabel(QRectF(*pixel - QPointF(kCrossSide, kCrossSide) / 2, QSizeF(kCrossSide, kCrossSide))));
        QPainter crossPainter(&cross.image);
        paintCross(crossPainter);
    }
    if (!m_camera.perspective) {
        const QString side = m_camera.pitch != 0 ? tr("Top") : (m_camera.heading == 0 ? tr("Front") : tr("Side"));
        all.push_back(textLabel(side, {10, 8}, toColor(Vec3(contrastingColour(m_background, 255))), 1.1));
    }
    if (const std::optional<QPointF>& pixel = m_input.toolPixel(); pixel && !m_input.tool()->readout().isEmpty())
        all.push_back(plateLabel(m_input.tool()->readout(), *pixel));
    return all;
}

} // namespace triptych::bowling
