#include "editor/bowling/viewport/viewport.h"

#include "core/bowling/view/guides.h"

#include <QMouseEvent>
#include <QPainter>

namespace triptych::bowling {
namespace {

constexpr double kDegreesPerPixel = 0.35;
constexpr int kMarkerSide = 76;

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
        const QColor colour(kAxisInks[axis].r, kAxisInks[axis].g, kAxisInks[axis].b);
        const QPointF tip = QPointF(camera.right()[axis], -camera.up()[axis]) * 27;
        painter.setPen(QPen(colour, 2));
        painter.setBrush(colour);
        painter.drawLine({}, tip);
        painter.drawEllipse(tip, 7, 7);
        painter.setPen(Qt::black);
        painter.drawText(QRectF(tip - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, QChar('X' + axis));
    }
}

} // namespace

Viewport::Viewport(const Content& content) : m_content(content) {
    setObjectName("viewport");
    setAccessibleName(tr("3D view"));
    m_flight.setInterval(16);
    connect(&m_flight, &QTimer::timeout, this, &Viewport::fly);
}

void Viewport::setCamera(const Camera& camera) {
    cancelDrag();
    m_camera = camera;
    m_framing = false;
    redraw();
}

void Viewport::framePoints(const std::vector<Vec3>& points) {
    Camera camera = m_camera;
    camera.frame(points, size());
    setCamera(camera);
}

void Viewport::frameAtFirst() {
    framePoints(m_content.outline());
    m_framing = true;
}

void Viewport::resizeEvent(QResizeEvent* event) {
    GlPane::resizeEvent(event);
    if (m_framing)
        frameAtFirst();
}

void Viewport::setTool(Tool* tool) {
    cancelDrag();
    if (m_tool)
        m_tool->hover(std::nullopt);
    m_tool = tool;
    redraw();
}

bool Viewport::cancelDrag() {
    if (!std::exchange(m_dragging, false))
        return false;
    m_tool->cancel();
    emit readoutChanged({});
    redraw();
    return true;
}

Frame Viewport::frame() const {
    Frame frame{view()};
    m_content.compose(frame);
    if (m_tool)
        m_tool->draw(frame);
    m_background = frame.background;
    return frame;
}

std::vector<Label> Viewport::labels() const {
    Label marker = blankLabel(QRectF(width() - kMarkerSide - 4, height() - kMarkerSide - 4, kMarkerSide, kMarkerSide));
    QPainter painter(&marker.image);
    paintAxisMarker(painter, m_camera);
    painter.end();
    if (m_camera.perspective)
        return {marker};
    const QString side = m_camera.pitch != 0 ? tr("Top") : (m_camera.heading == 0 ? tr("Front") : tr("Side"));
    return {marker, textLabel(side, {10, 8}, toColor(Vec3(inkOn(m_background, 255))), 1.1)};
}

Pointer Viewport::pointerOf(const QMouseEvent& event) const {
    return {view(), event.position(), event.modifiers()};
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_framing = false;
    if (cancelDrag() || m_steering != Qt::NoButton)
        return;
    const bool space = m_keysDown.contains(Qt::Key_Space);
    if (event->button() != Qt::LeftButton || space) {
        m_steering = event->button();
        m_panning = space || event->button() == Qt::MiddleButton || event->modifiers() & Qt::ShiftModifier;
        m_lastPixel = event->position();
    } else if (m_tool) {
        if (event->type() == QEvent::MouseButtonDblClick)
            m_tool->doubleClick(pointerOf(*event));
        else
            m_tool->press(pointerOf(*event));
        m_dragging = true;
        redraw();
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (m_steering != Qt::NoButton) {
        steer(event->position() - std::exchange(m_lastPixel, event->position()));
        return;
    }
    if (m_dragging)
        m_tool->drag(pointerOf(*event));
    if (m_dragging || (m_tool && m_tool->hover(pointerOf(*event)))) {
        emit readoutChanged(m_tool->readout());
        redraw();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == m_steering) {
        stopSteering();
    } else if (event->button() == Qt::LeftButton && std::exchange(m_dragging, false)) {
        m_tool->release(pointerOf(*event));
        emit readoutChanged({});
        redraw();
    }
}

void Viewport::steer(QPointF moved) {
    Camera camera = m_camera;
    if (m_panning)
        camera.target += (camera.up() * moved.y() - camera.right() * moved.x()) * view().pixelAt(camera.target);
    else if (m_flight.isActive())
        camera.lookAround(moved.x() * kDegreesPerPixel / 2, -moved.y() * kDegreesPerPixel / 2);
    else
        camera.orbit(moved.x() * kDegreesPerPixel, -moved.y() * kDegreesPerPixel);
    setCamera(camera);
    emit steered();
}

void Viewport::fly() {
    const auto along = [this](int ahead, int back) {
        return (m_keysDown.contains(ahead) ? 1.0 : 0.0) - (m_keysDown.contains(back) ? 1 : 0);
    };
    const double seconds = std::min(static_cast<double>(m_sinceFlight.restart()) / 1000, 0.2);
    const Vec3 way = m_camera.forward() * along(Qt::Key_W, Qt::Key_S) + m_camera.right() * along(Qt::Key_D, Qt::Key_A) +
                     kUp * along(Qt::Key_E, Qt::Key_Q);
    if (way == Vec3(0))
        return;
    Camera camera = m_camera;
    camera.target += way * camera.distance * 0.7 * seconds;
    setCamera(camera);
    emit steered();
}

void Viewport::stopSteering() {
    m_steering = Qt::NoButton;
    m_flight.stop();
    redraw();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (m_dragging)
        return;
    const Ray ray = view().rayAt(event->position());
    const MeshPtr surface = m_content.surface();
    const std::optional<Hit> hit = surface && m_camera.perspective ? surface->pick(ray) : std::nullopt;
    Camera camera = m_camera;
    camera.zoom(std::pow(1.2, event->angleDelta().y() / 120.0),
                hit ? hit->point : meetPlane(ray, camera.target, camera.forward()).value_or(camera.target));
    setCamera(camera);
    emit steered();
}

bool Viewport::isSteeringKey(int key) const {
    constexpr std::array kFlightKeys{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_E};
    return key == Qt::Key_Space || (m_steering == Qt::RightButton && std::ranges::count(kFlightKeys, key) > 0);
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (isSteeringKey(event->key())) {
        m_keysDown.insert(event->key());
        if (event->key() != Qt::Key_Space && !m_flight.isActive()) {
            m_sinceFlight.start();
            m_flight.start();
        }
    } else if (m_dragging && event->matches(QKeySequence::Undo)) {
        cancelDrag();
    } else if (event->key() != Qt::Key_Escape) {
        GlPane::keyPressEvent(event);
    } else if (!cancelDrag()) {
        emit escaped();
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        m_keysDown.remove(event->key());
}

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // In a drag the keys are the drag's: no action may change what it holds.
        if (m_dragging || isSteeringKey(static_cast<QKeyEvent*>(event)->key())) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
        cancelDrag();
        stopSteering();
        m_keysDown.clear();
    } else if (event->type() == QEvent::Leave && m_tool && !m_dragging && m_tool->hover(std::nullopt)) {
        emit readoutChanged({});
        redraw();
    }
    return GlPane::event(event);
}

} // namespace triptych::bowling
