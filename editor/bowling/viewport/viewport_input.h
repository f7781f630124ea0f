#pragma once

#include "editor/bowling/viewport/tool.h"
#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

class QKeyEvent;
class QMouseEvent;

namespace triptych::bowling {

class Viewport;

/// Turns a viewport's mouse and keys into moves of its camera and calls to its tool. The right and middle buttons, the
/// wheel and WASD steer, and the left button is the tool's. Without a mouse, the arrows move a cross, and Enter is its
/// left button.
class ViewportInput {
public:
    explicit ViewportInput(Viewport& viewport);

    /// Acts on one of the viewport's events. Returns true if nothing else should see it.
    bool handle(QEvent& event);

    /// Returns the tool in use, which may be null.
    const Tool* tool() const { return m_tool; }
    /// Cancels the old tool's drag, and gives the left button to this tool, which must outlive its use.
    void setTool(Tool* tool);
    /// Ends the tool's drag, and leaves the document as it was. Returns false if there was no drag.
    bool cancelDrag();
    /// Zooms as this many notches of the wheel would, at the cross or else at the middle.
    void zoom(double notches);

    /// Returns whether the user is dragging or steering.
    bool isMoving() const { return m_dragging || m_steering != Qt::NoButton; }
    /// Returns where the keyboard's cross is, if it is shown.
    const std::optional<QPointF>& cross() const { return m_cross; }
    /// Returns where the tool was last fed, while the pointer is in this view.
    const std::optional<QPointF>& toolPixel() const { return m_toolPixel; }

private:
    void pressMouse(const QMouseEvent& event);
    void moveMouse(const QMouseEvent& event);
    void releaseMouse(const QMouseEvent& event);
    bool pressKey(const QKeyEvent& event);
    void releaseKey(const QKeyEvent& event);
    Pointer pointerOf(const QMouseEvent& event) const;
    void pressTool(const Pointer& pointer, bool again);
    void moveTool(const Pointer& pointer);
    void releaseTool(const Pointer& pointer);
    bool pointWithKey(const QKeyEvent& event);
    void moveCross(QPointF by, Qt::KeyboardModifiers keys);
    QPointF crossAtFirst() const;
    void hideCross();
    bool isSteeringKey(int key) const;
    void steer(QPointF moved, bool panning);
    void zoomAt(QPointF pixel, double notches);
    void fly();
    void stopSteering();

    Viewport& m_viewport;
    Tool* m_tool = nullptr;
    bool m_dragging = false;
    Qt::MouseButton m_steering = Qt::NoButton;
    bool m_panning = false;
    QPointF m_lastPixel;
    std::optional<QPointF> m_cross;
    std::optional<QPointF> m_toolPixel;
    QSet<int> m_keysDown;
    QTimer m_flight;
    QElapsedTimer m_sinceFlight;
};

} // namespace triptych::bowling
