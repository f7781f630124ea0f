#pragma once

#include "editor/bowling/viewport/gl_pane.h"
#include "editor/bowling/viewport/viewport_content.h"
#include "editor/bowling/viewport/viewport_input.h"

#include <QPointer>

namespace triptych::bowling {

/// The editing view. It shows its content through a camera, with the tool's marks on top. ViewportInput steers it.
class Viewport : public GlPane {
    Q_OBJECT

public:
    explicit Viewport(const ViewportContent& content);

    CameraView view() const { return {m_camera, size(), m_content.bounds()}; }
    const Camera& camera() const { return m_camera; }
    /// Cancels any drag, and shows the content through this camera.
    void setCamera(const Camera& camera);
    /// Moves the camera, without turning it, to show all of these points.
    void framePoints(const std::vector<Vec3>& points);
    /// Shows all of the content, and keeps doing so as the pane is laid out, until the user does something. It
    /// leaves a camera that has been placed.
    void frameAtFirst();
    /// Returns whether the camera has been set or steered, and not only framed at first.
    bool isPlaced() const { return m_placed; }
    /// Ends what frameAtFirst() began, and leaves the camera where it is.
    void stopFraming() { m_framing = false; }

    /// Makes this the view from the top, which pans where another would orbit.
    void keepLookingDown();
    bool looksDown() const { return m_looksDown; }
    /// Names the other view of the same content, which redraw() then draws too.
    void setPartner(Viewport* partner) { m_partner = partner; }
    void redraw() override;

    const ViewportContent& content() const { return m_content; }
    ViewportInput& input() { return m_input; }

signals:
    /// The user has steered the camera.
    void steered();
    void readoutChanged(const QString& readout);
    /// The user has pressed Esc, with no drag to cancel.
    void escaped();

protected:
    Frame frame() const override;
    std::vector<Label> labels() const override;
    bool isMoving() const override { return m_input.isMoving() || (m_partner && m_partner->m_input.isMoving()); }

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const ViewportContent& m_content;
    Camera m_camera;
    bool m_framing = false;
    bool m_placed = false;
    bool m_looksDown = false;
    QPointer<Viewport> m_partner;
    ViewportInput m_input{*this};
    mutable Vec3 m_background{}; ///< of the last frame, for its labels
};

} // namespace triptych::bowling
