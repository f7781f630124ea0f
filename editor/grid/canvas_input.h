#pragma once

#include <QObject>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace triptych {

class GridCanvas;
class GridSession;

/// Turns a canvas's mouse and keys into presses and drags for the session, and into pans and zooms for the canvas.
class CanvasInput : public QObject {
public:
    /// Takes the canvas's input for as long as it lives.
    CanvasInput(GridCanvas& canvas, GridSession& session);

    /// Returns whether the user is dragging the level's edges.
    bool isResizing() const { return m_gesture == Gesture::Resizing; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture { None, Drawing, Resizing, Stretching, Panning };

    void pressButton(const QMouseEvent& event);
    void movePointer(QPointF pixel);
    void releaseButton(const QMouseEvent& event);
    void turnWheel(const QWheelEvent& event);
    /// Returns false for a key that means nothing here.
    bool pressKey(const QKeyEvent& event);
    void releaseKey(const QKeyEvent& event);
    void loseFocus();
    void leave();

    QPoint cellAt(QPointF pixel) const;
    Qt::Edges edgesAt(QPointF pixel) const;
    Qt::Edges objectEdgesAt(QPointF pixel) const;
    void updatePointer(QPointF pixel);
    void moveCursor(QPoint step, Qt::KeyboardModifiers modifiers);
    void pressAtCursor(bool erases, Qt::KeyboardModifiers modifiers);

    GridCanvas& m_canvas;
    GridSession& m_session;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    QPoint m_cursorAnchor; ///< The corner from which Shift and the arrows select.
    bool m_spaceHeld = false;
};

} // namespace triptych
