#include "editor/bowling/viewport/viewport_input.h"

#include "editor/bowling/viewport/viewport.h"

#include <QMouseEvent>

namespace triptych::bowling {
namespace {

/// A drag across a pane of a thousand pixels goes about once round.
constexpr double kDegreesPerPixel = 0.35;
/// Four notches of the wheel halve the distance.
constexpr double kZoomForANotch = 1.2;
/// One press of an arrow moves the cross by less than the width of a handle's reach, so that it cannot skip one.
constexpr int kPixelsForAKey = 12;
/// Nine presses make a quarter turn.
constexpr double kDegreesForAKey = 10;
/// The camera flies this share of its distance from the target in a second, so that it suits a scene of any size.
constexpr double kFlightSpeed = 0.7;
/// The camera flies on once for each frame of a 60 Hz screen.
constexpr int kFlightMilliseconds = 16;
/// After a slow frame the camera makes up for this many seconds at most, so that it does not jump.
constexpr double kLongestFlightStep = 0.2;

bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// Null for any other key.
QPointF wayOfArrow(int key) {
    const auto sign = [key](int more, int less) { return key == more ? 1.0 : (key == less ? -1.0 : 0.0); };
    return {sign(Qt::Key_Right, Qt::Key_Left), sign(Qt::Key_Down, Qt::Key_Up)};
}

} // namespace

ViewportInput::ViewportInput(Viewport& viewport) : m_viewport(viewport) {
    m_flight.setInterval(kFlightMilliseconds);
    m_flight.callOnTimeout([this] { fly(); });
}

bool ViewportInput::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: pressMouse(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseMove: moveMouse(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseButtonRelease: releaseMouse(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::Wheel: {
        const auto& wheel = static_cast<QWheelEvent&>(event);
        zoomAt(wheel.position(), wheel.angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep));
        return true;
    }
    case QEvent::KeyPress: return pressKey(static_cast<QKeyEvent&>(event));
    case QEvent::KeyRelease: releaseKey(static_cast<QKeyEvent&>(event)); return true;
    // In a drag the keys are the drag's: no action may change what it holds.
    case QEvent::ShortcutOverride: return m_dragging || isSteeringKey(static_cast<QKeyEvent&>(event).key());
    case QEvent::FocusOut:
    case QEvent::Hide:
        cancelDrag();
        stopSteering();
        m_keysDown.clear();
        hideCross();
        return false;
    case QEvent::Leave:
        m_toolPixel.reset();
        if (m_tool && !m_dragging && m_tool->hover(std::nullopt)) {
            emit m_viewport.readoutChanged({});
            m_viewport.redraw();
        }
        return false;
    default: return false;
    }
}

void ViewportInput::setTool(Tool* tool) {
    cancelDrag();
    if (m_tool)
        m_tool->hover(std::nullopt);
    m_tool = tool;
    m_toolPixel.reset();
    m_viewport.redraw();
}

bool ViewportInput::cancelDrag() {
    if (!std::exchange(m_dragging, false))
        return false;
    m_tool->cancel();
    emit m_viewport.readoutChanged({});
    m_viewport.redraw();
    return true;
}

Pointer ViewportInput::pointerOf(const QMouseEvent& event) const {
    return {m_viewport.view(), event.position(), event.modifiers()};
}

void ViewportInput::pressMouse(const QMouseEvent& event) {
    m_viewport.stopFraming();
    if (cancelDrag() || m_steering != Qt::NoButton)
        return;
    hideCross();
    const bool space = m_keysDown.contains(Qt::Key_Space);
    if (event.button() != Qt::LeftButton || space) {
        m_steering = event.button();
        m_panning = space || event.button() == Qt::MiddleButton || event.modifiers() & Qt::ShiftModifier;
        m_lastPixel = event.position();
    } else if (m_tool) {
        pressTool(pointerOf(event), event.type() == QEvent::MouseButtonDblClick);
    }
}

void ViewportInput::moveMouse(const QMouseEvent& event) {
    if (m_steering != Qt::NoButton) {
        steer(event.position() - std::exchange(m_lastPixel, event.position()), m_panning);
    } else if (!m_cross || !m_dragging) {
        hideCross();
        moveTool(pointerOf(event));
    }
}

void ViewportInput::releaseMouse(const QMouseEvent& event) {
    if (event.button() == m_steering)
        stopSteering();
    else if (event.button() == Qt::LeftButton)
        releaseTool(pointerOf(event));
}

void ViewportInput::pressTool(const Pointer& pointer, bool again) {
    if (again)
        m_tool->doubleClick(pointer);
    else
        m_tool->press(pointer);
    m_dragging = true;
    m_viewport.redraw();
}

void ViewportInput::moveTool(const Pointer& pointer) {
    if (m_tool)
        m_toolPixel = pointer.pixel;
    if (m_dragging)
        m_tool->drag(pointer);
    if (m_dragging || (m_tool && m_tool->hover(pointer))) {
        emit m_viewport.readoutChanged(m_tool->readout());
        m_viewport.redraw();
    }
}

void ViewportInput::releaseTool(const Pointer& pointer) {
    if (!std::exchange(m_dragging, false))
        return;
    m_tool->release(pointer);
    emit m_viewport.readoutChanged({});
    m_viewport.redraw();
}

void ViewportInput::moveCross(QPointF by, Qt::KeyboardModifiers keys) {
    m_viewport.stopFraming();
    const QRectF room =
        QRectF(m_viewport.rect()).adjusted(kPixelsForAKey, kPixelsForAKey, -kPixelsForAKey, -kPixelsForAKey);
    const QPointF wanted = m_cross ? *m_cross + by : crossAtFirst();
    m_cross = {std::clamp(wanted.x(), room.left(), room.right()), std::clamp(wanted.y(), room.top(), room.bottom())};
    if (*m_cross != wanted && !m_dragging)
        steer(*m_cross - wanted, true);
    moveTool({m_viewport.view(), *m_cross, keys});
    m_viewport.redraw();
}

QPointF ViewportInput::crossAtFirst() const {
    const std::optional<Vec3> point = m_viewport.content().pointOfInterest();
    const std::optional<QPointF> pixel = point ? m_viewport.view().project(*point) : std::nullopt;
    return pixel && m_viewport.rect().contains(pixel->toPoint()) ? pixel->toPoint() : m_viewport.rect().center();
}

void ViewportInput::hideCross() {
    if (std::exchange(m_cross, std::nullopt))
        m_viewport.redraw();
}

void ViewportInput::steer(QPointF moved, bool panning) {
    Camera camera = m_viewport.camera();
    if (panning || m_viewport.looksDown())
        camera.target +=
            (camera.up() * moved.y() - camera.right() * moved.x()) * m_viewport.view().pixelAt(camera.target);
    else if (m_flight.isActive())
        camera.lookAround(moved.x() * kDegreesPerPixel / 2, -moved.y() * kDegreesPerPixel / 2);
    else
        camera.orbit(moved.x() * kDegreesPerPixel, -moved.y() * kDegreesPerPixel);
    m_viewport.setCamera(camera);
    emit m_viewport.steered();
}

void ViewportInput::fly() {
    const auto along = [this](int ahead, int back) {
        return (m_keysDown.contains(ahead) ? 1.0 : 0.0) - (m_keysDown.contains(back) ? 1 : 0);
    };
    const double seconds = std::min(static_cast<double>(m_sinceFlight.restart()) / 1000, kLongestFlightStep);
    const Vec3 way = m_viewport.camera().forward() * along(Qt::Key_W, Qt::Key_S) +
                     m_viewport.camera().right() * along(Qt::Key_D, Qt::Key_A) + kUp * along(Qt::Key_E, Qt::Key_Q);
    if (way == Vec3(0))
        return;
    Camera camera = m_viewport.camera();
    camera.target += way * camera.distance * kFlightSpeed * seconds;
    m_viewport.setCamera(camera);
    emit m_viewport.steered();
}

void ViewportInput::stopSteering() {
    m_steering = Qt::NoButton;
    m_flight.stop();
    m_viewport.redraw();
}

void ViewportInput::zoom(double notches) {
    zoomAt(m_cross.value_or(m_viewport.rect().center()), notches);
}

void ViewportInput::zoomAt(QPointF pixel, double notches) {
    if (m_dragging)
        return;
    const Ray ray = m_viewport.view().rayAt(pixel);
    const MeshPtr surface = m_viewport.content().surface();
    const std::optional<Hit> hit = surface && m_viewport.camera().perspective ? surface->pick(ray) : std::nullopt;
    Camera camera = m_viewport.camera();
    camera.zoom(std::pow(kZoomForANotch, notches),
                hit ? hit->point : meetPlane(ray, camera.target, camera.forward()).value_or(camera.target));
    m_viewport.setCamera(camera);
    emit m_viewport.steered();
}

bool ViewportInput::isSteeringKey(int key) const {
    constexpr std::array kFlightKeys{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_E};
    return key == Qt::Key_Space || (m_steering == Qt::RightButton && std::ranges::count(kFlightKeys, key) > 0);
}

bool ViewportInput::pointWithKey(const QKeyEvent& event) {
    const QPointF way = wayOfArrow(event.key());
    const Qt::KeyboardModifiers keys = event.modifiers();
    if (!way.isNull() && keys & Qt::ControlModifier && !m_dragging) {
        steer(-way * kDegreesForAKey / kDegreesPerPixel, false);
    } else if (!way.isNull()) {
        if (m_cross || !m_dragging)
            moveCross(way * (keys & Qt::ShiftModifier ? 1 : kPixelsForAKey), keys);
    } else if (isEnter(event.key()) && !event.isAutoRepeat() && !m_dragging && m_tool) {
        moveCross({}, keys);
        pressTool({m_viewport.view(), *m_cross, keys}, false);
    }
    return !way.isNull() || isEnter(event.key());
}

bool ViewportInput::pressKey(const QKeyEvent& event) {
    if (m_steering == Qt::NoButton && pointWithKey(event))
        return true;
    if (isSteeringKey(event.key())) {
        m_keysDown.insert(event.key());
        if (event.key() != Qt::Key_Space && !m_flight.isActive()) {
            m_sinceFlight.start();
            m_flight.start();
        }
    } else if (m_dragging && event.matches(QKeySequence::Undo)) {
        cancelDrag();
    } else if (event.key() != Qt::Key_Escape) {
        return false;
    } else if (!cancelDrag()) {
        emit m_viewport.escaped();
    }
    return true;
}

void ViewportInput::releaseKey(const QKeyEvent& event) {
    if (event.isAutoRepeat())
        return;
    m_keysDown.remove(event.key());
    if (isEnter(event.key()) && m_cross)
        releaseTool({m_viewport.view(), *m_cross, event.modifiers()});
}

} // namespace triptych::bowling
