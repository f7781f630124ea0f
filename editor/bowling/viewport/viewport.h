#pragma once

#include "editor/bowling/viewport/gl_pane.h"
#include "editor/bowling/viewport/tool.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace triptych::bowling {

/// What a viewport looks at.
class Content {
public:
    virtual ~Content() = default;

    virtual Box bounds() const = 0;
    /// The points to keep in view when all is framed.
    virtual std::vector<Vec3> outline() const = 0;
    /// The surface that the wheel zooms toward; may be null.
    virtual MeshPtr surface() const = 0;
    /// Where the keyboard's cross first appears.
    virtual std::optional<Vec3> pointOfInterest() const = 0;
    virtual void compose(Frame& frame) const = 0;
};

/// The editing view: a camera that the right and middle buttons, the wheel and WASD steer, and a tool for the left.
/// Without a mouse, the arrows move a cross, and Enter is its left button.
class Viewport : public GlPane {
    Q_OBJECT

public:
    explicit Viewport(const Content& content);

    View view() const { return {m_camera, size(), m_content.bounds()}; }
    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);
    void framePoints(const std::vector<Vec3>& points);
    /// Shows all of the content, and keeps doing so as the pane is laid out, until the user does something.
    void frameAtFirst();

    /// By this many notches of the wheel, at the cross or else the middle.
    void zoom(double notches);

    void setTool(Tool* tool);
    /// Ends the tool's drag, if there is one.
    bool cancelDrag();

signals:
    /// The user has steered the camera.
    void steered();
    void readoutChanged(const QString& readout);
    /// Esc, with no drag to cancel.
    void escaped();

protected:
    Frame frame() const override;
    std::vector<Label> labels() const override;
    bool isMoving() const override { return m_dragging || m_steering != Qt::NoButton; }

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    // In viewport_input.cpp.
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

    const Content& m_content;
    Camera m_camera;
    Tool* m_tool = nullptr;
    bool m_dragging = false;
    bool m_framing = false;
    Qt::MouseButton m_steering = Qt::NoButton;
    bool m_panning = false;
    QPointF m_lastPixel;
    std::optional<QPointF> m_cross;
    QSet<int> m_keysDown;
    QTimer m_flight;
    QElapsedTimer m_sinceFlight;
    mutable Vec3 m_background{}; ///< of the last frame, for its labels
};

} // namespace triptych::bowling
