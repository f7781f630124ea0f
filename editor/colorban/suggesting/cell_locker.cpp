#include "editor/colorban/suggesting/cell_locker.h"

#include "core/grid/shapes.h"

#include <QKeyEvent>

namespace triptych::colorban {

CellLocker::CellLocker(GridCanvas& canvas, GridSession& session, QObject* parent)
    : QObject(parent), m_canvas(canvas), m_session(session) {
    connect(&session, &GridSession::toolboxChanged, this, &CellLocker::dismissed);
}

void CellLocker::clear() {
    if (!std::exchange(m_locked, {}).isEmpty())
        emit changed();
}

void CellLocker::setActive(bool active) {
    if (active) {
        m_session.cancelDrag();
        mark(m_session.selection(), true);
        m_session.select({});
        m_canvas.installEventFilter(this);
        m_canvas.hover(std::nullopt);
        m_canvas.setFocus();
        m_canvas.setCursor(Qt::PointingHandCursor);
    } else {
        m_canvas.removeEventFilter(this);
        m_canvas.unsetCursor();
    }
}

void CellLocker::mark(const Selection& cells, bool locks) {
    const Selection next = locks ? m_locked.united(cells.within(m_canvas.shownCells())) : m_locked.without(cells);
    if (std::exchange(m_locked, next) != next)
        emit changed();
}

bool CellLocker::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: return takeMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress: return takeKey(*static_cast<QKeyEvent*>(event));
    default: return false;
    }
}

bool CellLocker::takeMouse(const QMouseEvent& event) {
    if ((event.buttons() | event.button()).testFlag(Qt::MiddleButton))
        return false;
    const QPoint cell = m_canvas.view().cellAt(event.position());
    if (event.isBeginEvent() || event.type() == QEvent::MouseButtonDblClick) {
        m_dragLocks = event.button() == Qt::LeftButton && !m_locked.contains(cell);
        m_dragCell = cell;
    }
    // A quick drag passes several cells between two events.
    if (event.buttons() != Qt::NoButton)
        mark(Selection(linePoints(std::exchange(m_dragCell, cell), cell)), m_dragLocks);
    return true;
}

bool CellLocker::takeKey(const QKeyEvent& event) {
    const QPoint cursor = m_canvas.cursorCell();
    const Selection cells = m_session.selection().isEmpty() ? Selection(QRect(cursor, cursor)) : m_session.selection();
    switch (event.key()) {
    case Qt::Key_Escape: emit dismissed(); return true;
    case Qt::Key_Backspace:
    case Qt::Key_Delete: mark(cells, false); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // The canvas's own first Enter only shows the cursor.
        if (!m_canvas.showsCursor())
            return false;
        mark(cells, !m_locked.contains(cursor));
        return true;
    default: return false;
    }
}

} // namespace triptych::colorban
