#include "editor/grid/canvas_input.h"

#include "editor/grid/grid_canvas.h"
#include "editor/grid/grid_overlays.h"

#include <QKeyEvent>
#include <cmath>

namespace triptych {
namespace {

/// In pixels, so the edges are as easy to grab at any zoom.
constexpr double kGripReach = 14;
/// One notch of a mouse's wheel zooms by this factor, and Qt reports it as this angle.
constexpr double kZoomForANotch = 1.2;
constexpr double kAngleOfANotch = 120;
/// One notch sideways pans by this many pixels.
constexpr double kPanForANotch = 40;
/// With Ctrl, an arrow moves the cursor by this many cells.
constexpr int kLongStep = 10;

std::optional<QPoint> stepOf(int key) {
    switch (key) {
    case Qt::Key_Left: return QPoint(-1, 0);
    case Qt::Key_Right: return QPoint(1, 0);
    case Qt::Key_Up: return QPoint(0, -1);
    case Qt::Key_Down: return QPoint(0, 1);
    default: return std::nullopt;
    }
}

Qt::CursorShape resizePointer(Qt::Edges edges) {
    if (edges == (Qt::LeftEdge | Qt::TopEdge) || edges == (Qt::RightEdge | Qt::BottomEdge))
        return Qt::SizeFDiagCursor;
    if (edges == Qt::LeftEdge || edges == Qt::RightEdge)
        return Qt::SizeHorCursor;
    return edges == Qt::TopEdge || edges == Qt::BottomEdge ? Qt::SizeVerCursor : Qt::SizeBDiagCursor;
}

bool cancelsDrag(const QKeyEvent& key) {
    return key.key() == Qt::Key_Escape || key.matches(QKeySequence::Undo);
}

} // namespace

CanvasInput::CanvasInput(GridCanvas& canvas, GridSession& session) : m_canvas(canvas), m_session(session) {
    canvas.installEventFilter(this);
}

bool CanvasInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->isInputEvent() && !m_canvas.isEnabled())
        return false;
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (!m_session.isDragging() || !cancelsDrag(*static_cast<QKeyEvent*>(event)))
            return false;
        break;
    case QEvent::KeyPress:
        if (!pressKey(*static_cast<QKeyEvent*>(event)))
            return false;
        break;
    case QEvent::KeyRelease: releaseKey(*static_cast<QKeyEvent*>(event)); break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: pressButton(*static_cast<QMouseEvent*>(event)); break;
    case QEvent::MouseMove: movePointer(static_cast<QMouseEvent*>(event)->position()); break;
    case QEvent::MouseButtonRelease: releaseButton(*static_cast<QMouseEvent*>(event)); break;
    case QEvent::Wheel: turnWheel(*static_cast<QWheelEvent*>(event)); break;
    case QEvent::FocusOut: loseFocus(); return false;
    case QEvent::Leave: leave(); return false;
    default: return false;
    }
    event->accept();
    return true;
}

QPoint CanvasInput::cellAt(QPointF pixel) const {
    return m_canvas.view().cellAt(pixel);
}

Qt::Edges CanvasInput::edgesAt(QPointF pixel) const {
    const QRectF cells = m_canvas.view().rectOf(m_canvas.shownCells());
    Qt::Edges edges;
    if (!m_session.subject().isEditable() ||
        !m_canvas.levelPixels().adjusted(-kGripReach, -kGripReach, kGripReach, kGripReach).contains(pixel))
        return edges;
    // A selection is often begun just outside the level, so while selecting only the handles themselves resize.
    const QPointF fromMiddle = pixel - cells.center();
    if (m_session.toolbox().selects() &&
        std::min(std::abs(fromMiddle.x()), std::abs(fromMiddle.y())) > 1.5 * kGripReach)
        return edges;
    edges.setFlag(Qt::LeftEdge, pixel.x() < cells.left());
    edges.setFlag(Qt::RightEdge, pixel.x() >= cells.right());
    edges.setFlag(Qt::TopEdge, pixel.y() < cells.top());
    edges.setFlag(Qt::BottomEdge, pixel.y() >= cells.bottom());
    return edges;
}

Qt::Edges CanvasInput::objectEdgesAt(QPointF pixel) const {
    return m_session.hasObjectHandles() ? objectHandleAt(m_canvas.view().rectOf(m_session.selection().bounds()), pixel)
                                        : Qt::Edges();
}

void CanvasInput::updatePointer(QPointF pixel) {
    if (m_gesture == Gesture::Stretching)
        return;
    const Qt::Edges objectEdges = objectEdgesAt(pixel);
    if (m_gesture == Gesture::None)
        m_canvas.setActiveEdges(objectEdges ? Qt::Edges() : edgesAt(pixel));
    if (m_gesture == Gesture::Panning || m_spaceHeld)
        m_canvas.setCursor(m_gesture == Gesture::Panning ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else if (objectEdges || m_canvas.activeEdges())
        m_canvas.setCursor(resizePointer(objectEdges | m_canvas.activeEdges()));
    else if (m_session.toolbox().selects() && m_session.selection().contains(cellAt(pixel)))
        m_canvas.setCursor(Qt::SizeAllCursor);
    else
        m_canvas.setCursor(Qt::ArrowCursor);
}

void CanvasInput::pressButton(const QMouseEvent& event) {
    if (m_gesture != Gesture::None) {
        if (event.button() != Qt::MiddleButton)
            m_session.cancelDrag();
        return;
    }
    m_canvas.clearMark();
    m_canvas.placeCursor(m_canvas.cursorCell(), false);
    m_button = event.button();
    m_pressedAt = event.position();
    updatePointer(m_pressedAt);
    const QPoint cell = cellAt(m_pressedAt);
    if (m_button == Qt::MiddleButton || m_spaceHeld) {
        m_gesture = Gesture::Panning;
    } else if (m_button == Qt::LeftButton && objectEdgesAt(m_pressedAt)) {
        m_gesture = Gesture::Stretching;
        m_session.grabObjectEdges(objectEdgesAt(m_pressedAt));
    } else if (m_button == Qt::LeftButton && m_canvas.activeEdges()) {
        m_gesture = Gesture::Resizing;
        m_session.grabEdges(m_canvas.activeEdges());
    } else if (m_button == Qt::LeftButton || m_button == Qt::RightButton) {
        m_gesture = Gesture::Drawing;
        m_cursorAnchor = m_canvas.shownCells().contains(cell) ? cell : m_canvas.cursorCell();
        m_canvas.placeCursor(m_cursorAnchor, false);
        m_session.press({cell, m_button == Qt::RightButton, event.modifiers()});
    }
    m_canvas.hover(cell);
    updatePointer(m_pressedAt);
}

void CanvasInput::movePointer(QPointF pixel) {
    const GridView& view = m_canvas.view();
    switch (m_gesture) {
    case Gesture::None: break;
    case Gesture::Drawing: m_session.dragTo(cellAt(pixel)); break;
    case Gesture::Stretching:
    case Gesture::Resizing: m_session.dragTo((view.inCells(pixel) - view.inCells(m_pressedAt)).toPoint()); break;
    case Gesture::Panning: m_canvas.pan(pixel.toPoint() - std::exchange(m_pressedAt, pixel).toPoint()); break;
    }
    if (cellAt(pixel) != m_canvas.hoveredCell())
        m_canvas.hover(cellAt(pixel));
    updatePointer(pixel);
}

void CanvasInput::releaseButton(const QMouseEvent& event) {
    if (event.button() != m_button)
        return;
    if (std::exchange(m_gesture, Gesture::None) != Gesture::Panning)
        m_session.release();
    m_canvas.hover(cellAt(event.position()));
    updatePointer(event.position());
}

void CanvasInput::turnWheel(const QWheelEvent& event) {
    if (isResizing())
        return;
    const QPointF notches = QPointF(event.angleDelta()) / kAngleOfANotch;
    m_canvas.zoom(std::pow(kZoomForANotch, notches.y()), event.position());
    if (notches.x() != 0)
        m_canvas.pan(QPoint(qRound(notches.x() * kPanForANotch), 0));
}

bool CanvasInput::pressKey(const QKeyEvent& event) {
    const int key = event.key();
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    const bool mayEdit = m_gesture == Gesture::None && !m_canvas.shownCells().isEmpty();
    if (key == Qt::Key_Escape) {
        m_canvas.clearMark();
        m_session.escape();
    } else if (cancelsDrag(event)) {
        m_session.cancelDrag();
    } else if (key == Qt::Key_Space) {
        m_spaceHeld = true;
        m_canvas.setCursor(Qt::OpenHandCursor);
    } else if (const std::optional<QPoint> step = stepOf(key); step && mayEdit) {
        moveCursor(*step, modifiers);
    } else if (mayEdit && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        pressAtCursor(false, modifiers);
    } else if (mayEdit && (key == Qt::Key_Backspace || key == Qt::Key_Delete)) {
        pressAtCursor(true, {});
    } else if (mayEdit && key >= Qt::Key_0 && key <= Qt::Key_9) {
        if (const std::optional<CellCode> brush =
                m_session.subject().brushForDigit(key - Qt::Key_0, m_session.toolbox().ink.brush))
            m_session.setBrush(*brush);
    } else {
        return false;
    }
    return true;
}

void CanvasInput::moveCursor(QPoint step, Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlags(Qt::AltModifier | Qt::ShiftModifier) && m_session.hasObjectHandles()) {
        m_session.grabObjectEdges(Qt::RightEdge | Qt::BottomEdge);
        m_session.dragTo(step);
        m_session.release();
        return;
    }
    if (modifiers & Qt::AltModifier) {
        m_session.nudgeSelected(step);
        return;
    }
    const QRect cells = m_canvas.shownCells();
    const QPoint next = m_canvas.cursorCell() + step * (modifiers & Qt::ControlModifier ? kLongStep : 1);
    const QPoint cursor(std::clamp(next.x(), 0, cells.right()), std::clamp(next.y(), 0, cells.bottom()));
    m_canvas.clearMark();
    m_canvas.placeCursor(cursor, true);
    if (m_session.isDragging())
        m_session.dragTo(cursor);
    else if (modifiers & Qt::ShiftModifier)
        m_session.select(Selection(QRect::span(m_cursorAnchor, cursor)));
    else
        m_cursorAnchor = cursor;
    m_canvas.bringIntoSight({cursor, cursor});
    m_canvas.hover(cursor);
}

void CanvasInput::pressAtCursor(bool erases, Qt::KeyboardModifiers modifiers) {
    // The first press only shows the cursor: nothing may change where the user cannot see it.
    if (!m_canvas.showsCursor()) {
        moveCursor({}, {});
        return;
    }
    const Press press{m_canvas.cursorCell(), erases, modifiers};
    const bool begins = !m_session.isDragging();
    const bool spans = !erases && m_session.toolbox().spans(press, m_session.selection());
    if (begins)
        m_session.press(press);
    if (!begins || !spans)
        m_session.release();
    m_canvas.hover(m_canvas.cursorCell());
}

void CanvasInput::releaseKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Space && !event.isAutoRepeat()) {
        m_spaceHeld = false;
        m_canvas.unsetCursor();
    }
}

void CanvasInput::loseFocus() {
    m_session.cancelDrag();
    m_gesture = Gesture::None;
    m_spaceHeld = false;
    m_canvas.unsetCursor();
}

void CanvasInput::leave() {
    if (m_gesture != Gesture::None)
        return;
    m_canvas.hover(std::nullopt);
    m_canvas.setActiveEdges({});
}

} // namespace triptych
