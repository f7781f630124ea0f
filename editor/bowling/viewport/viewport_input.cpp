#include "editor/bowling/viewport/viewport.h"

#include <QMouseEvent>

namespace triptych::bowling {
namespace {

constexpr double kDegreesPerPixel = 0.35;
constexpr double kZoomForANotch = 1.2;
constexpr int kPixelsForAKey = 12;
constexpr double kDegreesForAKey = 10;

bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// Null for any other key.
QPointF wayOfArrow(int key) {
    const auto sign = [key](int more, int less) { return key == more ? 1.0 : (key == less ? -1.0 : 0.0); };
    return {sign(Qt::Key_Right, Qt::Key_Left), sign(Qt::Key_Down, Qt::Key_Up)};
}

} // namespace

Pointer Viewport::pointerOf(const QMouseEvent& event) const {
    return {view(), event.position(), event.modifiers()};
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_framing = false;
    if (cancelDrag() || m_steering != Qt::NoButton)
        return;
    hideCross();
    const bool space = m_keysDown.contains(Qt::Key_Space);
    if (event->button() != Qt::LeftButton || space) {
        m_steering = event->button();
        m_panning = space || event->button() == Qt::MiddleButton || event->modifiers() & Qt::ShiftModifier;
        m_lastPixel = event->position();
    } else if (m_tool) {
        pressTool(pointerOf(*event), event->type() == QEvent::MouseButtonDblClick);
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (m_steering != Qt::NoButton) {
        steer(event->position() - std::exchange(m_lastPixel, event->position()), m_panning);
    } else if (!m_cross || !m_dragging) {
        hideCross();
        moveTool(pointerOf(*event));
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == m_steering)
        stopSteering();
    else if (event->button() == Qt::LeftButton)
        releaseTool(pointerOf(*event));
}

void Viewport::pressTool(const Pointer& pointer, bool again) {
    if (again)
        m_tool->doubleClick(pointer);
    else
        m_tool->press(pointer);
    m_dragging = true;
    redraw();
}

void Viewport::moveTool(const Pointer& pointer) {
    if (m_dragging)
        m_tool->drag(pointer);
    if (m_dragging || (m_tool && m_tool->hover(pointer))) {
        emit readoutChanged(m_tool->readout());
        redraw();
    }
}

void Viewport::releaseTool(const Pointer& pointer) {
    if (!std::exchange(m_dragging, false))
        return;
    m_tool->release(pointer);
    emit readoutChanged({});
    redraw();
}

void Viewport::moveCross(QPointF by, Qt::KeyboardModifiers keys) {
    m_framing = false;
    const QRectF room = QRectF(rect()).adjusted(kPixelsForAKey, kPixelsForAKey, -kPixelsForAKey, -kPixelsForAKey);
    const QPointF wanted = m_cross ? *m_cross + by : crossAtFirst();
    m_cross = {std::clamp(wanted.x(), room.left(), room.right()), std::clamp(wanted.y(), room.top(), room.bottom())};
    if (*m_cross != wanted && !m_dragging)
        steer(*m_cross - wanted, true);
    moveTool({view(), *m_cross, keys});
    redraw();
}

QPointF Viewport::crossAtFirst() const {
    const std::optional<Vec3> point = m_content.pointOfInterest();
    const std::optional<QPointF> pixel = point ? view().project(*point) : std::nullopt;
    return pixel && rect().contains(pixel->toPoint()) ? pixel->toPoint() : rect().center();
}

void Viewport::hideCross() {
    if (std::exchange(m_cross, std::nullopt))
        redraw();
}

void Viewport::steer(QPointF moved, bool panning) {
    Camera camera = m_camera;
    if (panning)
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
    zoomAt(event->position(), event->angleDelta().y() / 120.0);
}

void Viewport::zoom(double notches) {
    zoomAt(m_cross.value_or(rect().center()), notches);
}

void Viewport::zoomAt(QPointF pixel, double notches) {
    if (m_dragging)
        return;
    const Ray ray = view().rayAt(pixel);
    const MeshPtr surface = m_content.surface();
    const std::optional<Hit> hit = surface && m_camera.perspective ? surface->pick(ray) : std::nullopt;
    Camera camera = m_camera;
    camera.zoom(std::pow(kZoomForANotch, notches),
                hit ? hit->point : meetPlane(ray, camera.target, camera.forward()).value_or(camera.target));
    setCamera(camera);
    emit steered();
}

bool Viewport::isSteeringKey(int key) const {
    constexpr std::array kFlightKeys{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_E};
    return key == Qt::Key_Space || (m_steering == Qt::RightButton && std::ranges::count(kFlightKeys, key) > 0);
}

bool Viewport::pointWithKey(const QKeyEvent& event) {
    const QPointF way = wayOfArrow(event.key());
    const Qt::KeyboardModifiers keys = event.modifiers();
    if (!way.isNull() && keys & Qt::ControlModifier && !m_dragging) {
        steer(-way * kDegreesForAKey / kDegreesPerPixel, false);
    } else if (!way.isNull()) {
        if (m_cross || !m_dragging)
            moveCross(way * (keys & Qt::ShiftModifier ? 1 : kPixelsForAKey), keys);
    } else if (isEnter(event.key()) && !event.isAutoRepeat() && !m_dragging && m_tool) {
        moveCross({}, keys);
        pressTool({view(), *m_cross, keys}, false);
    }
    return !way.isNull() || isEnter(event.key());
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (m_steering == Qt::NoButton && pointWithKey(*event))
        return;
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
    if (event->isAutoRepeat())
        return;
    m_keysDown.remove(event->key());
    if (isEnter(event->key()) && m_cross)
        releaseTool({view(), *m_cross, event->modifiers()});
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
        hideCross();
    } else if (event->type() == QEvent::Leave && m_tool && !m_dragging && m_tool->hover(std::nullopt)) {
        emit readoutChanged({});
        redraw();
    }
    return GlPane::event(event);
}

} // namespace triptych::bowling
