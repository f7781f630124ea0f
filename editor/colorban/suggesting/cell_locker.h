#pragma once

#include "editor/grid/grid_canvas.h"

class QKeyEvent;
class QMouseEvent;

namespace triptych::colorban {

/// Holds the locked cells. While it is active, it takes the canvas's clicks and its Enter key to lock and unlock them.
class CellLocker : public QObject {
    Q_OBJECT

public:
    CellLocker(GridCanvas& canvas, GridSession& session, QObject* parent);

    const Selection& locked() const { return m_locked; }
    void clear();
    /// Takes the canvas's input, or gives it back. Cells that are selected when it takes it are locked at once.
    void setActive(bool active);

signals:
    void changed();
    /// The user has pressed Esc, or has picked a tool.
    void dismissed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeMouse(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);
    void mark(const Selection& cells, bool locks);

    GridCanvas& m_canvas;
    GridSession& m_session;
    Selection m_locked;
    /// A drag does to all its cells what it did to the first.
    bool m_dragLocks = true;
    /// The cell that the drag has come to.
    QPoint m_dragCell;
};

} // namespace triptych::colorban
