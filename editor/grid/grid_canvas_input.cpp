#include "editor/grid/grid_canvas.h"

#include <QKeyEvent>
#include <cmath>

namespace triptych {
namespace {

/// In pixels, so the edges are as easy to grab at any zoom.
constexpr double kGripReach = 14;
constexpr double kZoomForANotch = 1.2;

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

Qt::Edges GridCanvas::edgesAt(QPointF pixel) const {
    const QRectF cells = m_view.rectOf(shownCells());
    Qt::Edges edges;
    if (!m_session.subject().isEditable() ||
        !outside().adjusted(-kGripReach, -kGripReach, kGripReach, kGripReach).contains(pixel))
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

void GridCanvas::updatePointer(QPointF pixel) {
    if (m_gesture == Gesture::None && std::exchange(m_edges, edgesAt(pixel)) != m_edges)
        update();
    if (m_gesture == Gesture::Panning || m_spaceHeld)
        setCursor(m_gesture == Gesture::Panning ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else if (m_edges)
        setCursor(resizePointer(m_edges));
    else
        setCursor(m_session.toolbox().selects() && m_session.selection().contains(m_view.cellAt(pixel))
                      ? Qt::SizeAllCursor
                      : Qt::ArrowCursor);
}

bool GridCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && m_session.isDragging() &&
        cancelsDrag(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void GridCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_gesture != Gesture::None) {
        if (event->button() != Qt::MiddleButton)
            m_session.cancelDrag();
        return;
    }
    clearMark();
    if (std::exchange(m_cursorShown, false))
        updateCells({m_cursor, m_cursor});
    updatePointer(event->position());
    m_button = event->button();
    m_pressedAt = event->position();
    const QPoint cell = m_view.cellAt(m_pressedAt);
    if (m_button == Qt::MiddleButton || m_spaceHeld) {
        m_gesture = Gesture::Panning;
    } else if (m_button == Qt::LeftButton && m_edges) {
        m_gesture = Gesture::Resizing;
        m_session.grabEdges(m_edges);
    } else if (m_button == Qt::LeftButton || m_button == Qt::RightButton) {
        m_gesture = Gesture::Drawing;
        m_cursor = m_cursorAnchor = shownCells().contains(cell) ? cell : m_cursor;
        m_session.press({cell, m_button == Qt::RightButton, event->modifiers()});
    }
    hover(cell);
    updatePointer(event->position());
}

void GridCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    switch (m_gesture) {
    case Gesture::None: break;
    case Gesture::Drawing: m_session.dragTo(m_view.cellAt(pixel)); break;
    case Gesture::Resizing: m_session.dragTo((m_view.inCells(pixel) - m_view.inCells(m_pressedAt)).toPoint()); break;
    case Gesture::Panning:
        m_view.pan(pixel.toPoint() - std::exchange(m_pressedAt, pixel).toPoint());
        viewMoved();
        break;
    }
    if (m_view.cellAt(pixel) != m_hover)
        hover(m_view.cellAt(pixel));
    updatePointer(pixel);
}

void GridCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_button)
        return;
    if (std::exchange(m_gesture, Gesture::None) != Gesture::Panning)
        m_session.release();
    hover(m_view.cellAt(event->position()));
    updatePointer(event->position());
}

void GridCanvas::wheelEvent(QWheelEvent* event) {
    if (m_gesture == Gesture::Resizing)
        return;
    m_view.zoom(std::pow(kZoomForANotch, event->angleDelta().y() / 120.0), event->position());
    m_view.pan(QPoint(event->angleDelta().x() / 3, 0));
    viewMoved();
}

void GridCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    if (key == Qt::Key_Escape) {
        clearMark();
        m_session.escape();
    } else if (cancelsDrag(*event)) {
        m_session.cancelDrag();
    } else if (key == Qt::Key_Space) {
        m_spaceHeld = true;
        setCursor(Qt::OpenHandCursor);
    } else if (m_gesture != Gesture::None || shownCells().isEmpty()) {
        event->ignore();
    } else if (const std::optional<QPoint> step = stepOf(key)) {
        moveCursor(*step, modifiers);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        pressAtCursor(false, modifiers);
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        pressAtCursor(true, {});
    } else if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        if (const std::optional<CellCode> brush =
                m_session.subject().brushForDigit(key - Qt::Key_0, m_session.toolbox().ink.brush))
            m_session.setBrush(*brush);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GridCanvas::moveCursor(QPoint step, Qt::KeyboardModifiers modifiers) {
    if (modifiers & Qt::AltModifier) {
        m_session.nudgeSelected(step);
        return;
    }
    clearMark();
    updateCells({m_cursor, m_cursor});
    const QPoint next = m_cursor + step * (modifiers & Qt::ControlModifier ? 10 : 1);
    m_cursor = {std::clamp(next.x(), 0, shownCells().right()), std::clamp(next.y(), 0, shownCells().bottom())};
    m_cursorShown = true;
    if (m_session.isDragging())
        m_session.dragTo(m_cursor);
    else if (modifiers & Qt::ShiftModifier)
        m_session.select(Selection(QRect::span(m_cursorAnchor, m_cursor)));
    else
        m_cursorAnchor = m_cursor;
    bringIntoSight({m_cursor, m_cursor});
    hover(m_cursor);
}

void GridCanvas::pressAtCursor(bool erases, Qt::KeyboardModifiers modifiers) {
    // The first press only shows the cursor: nothing may change where the user cannot see it.
    if (!m_cursorShown) {
        moveCursor({}, {});
        return;
    }
    const Press press{m_cursor, erases, modifiers};
    const bool begins = !m_session.isDragging();
    const bool spans = !erases && m_session.toolbox().spans(press, m_session.selection());
    if (begins)
        m_session.press(press);
    if (!begins || !spans)
        m_session.release();
    hover(m_cursor);
}

void GridCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        unsetCursor();
    }
}

void GridCanvas::focusOutEvent(QFocusEvent* event) {
    m_session.cancelDrag();
    m_gesture = Gesture::None;
    m_spaceHeld = false;
    unsetCursor();
    QWidget::focusOutEvent(event);
}

void GridCanvas::leaveEvent(QEvent* /*event*/) {
    if (m_gesture != Gesture::None)
        return;
    hover(std::nullopt);
    if (std::exchange(m_edges, {}))
        update();
}

} // namespace triptych
