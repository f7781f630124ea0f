#pragma once

#include "core/bowling/modelling/mesh_selection.h"
#include "core/bowling/view/gizmo_drag.h"
#include "editor/bowling/viewport/selectable.h"
#include "editor/bowling/viewport/tool.h"

namespace triptych::bowling {

/// Selects by click and by box, and moves, turns or scales the selection by its gizmo.
class SelectTool : public Tool {
public:
    /// `snapping` gives what a drag snaps to while these keys are held.
    SelectTool(Selectable& selectable, Gizmo::Mode mode, std::function<Snapping(Qt::KeyboardModifiers)> snapping)
        : m_selectable(selectable), m_mode(mode), m_snapping(std::move(snapping)) {}

    QString hint() const override;
    QString readout() const override { return m_drag ? m_drag->describe() : QString(); }
    bool hover(const std::optional<Pointer>& pointer) override;
    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void draw(Frame& frame) const override;

private:
    std::optional<Gizmo> gizmo() const;
    std::optional<Gizmo::Handle> handleAt(const Pointer& pointer) const;

    Selectable& m_selectable;
    Gizmo::Mode m_mode;
    std::function<Snapping(Qt::KeyboardModifiers)> m_snapping;
    MeshPtr m_surface; ///< as it was when the drag began
    Camera m_camera;   ///< of the view that the drag began in
    std::optional<Gizmo::Handle> m_lit;
    std::optional<GizmoDrag> m_drag;
    Transformation m_shown;
    std::optional<QPointF> m_start;
    std::optional<QPointF> m_reached; ///< none until the pointer has really moved
};

} // namespace triptych::bowling
