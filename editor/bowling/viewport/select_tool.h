#pragma once

#include "core/bowling/modelling/mesh_selection.h"
#include "core/bowling/view/gizmo_drag.h"
#include "editor/bowling/viewport/selectable.h"
#include "editor/bowling/viewport/tool.h"

namespace triptych::bowling {

/// Selects by click and by box, and moves, turns or scales the selection by its gizmo.
class SelectTool : public Tool {
public:
    /// `snapStep` gives the step of a drag, or 0.
    SelectTool(Selectable& selectable, Gizmo::Mode mode, std::function<double(Qt::KeyboardModifiers)> snapStep)
        : m_selectable(selectable), m_mode(mode), m_snapStep(std::move(snapStep)) {}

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
    std::function<double(Qt::KeyboardModifiers)> m_snapStep;
    std::optional<Gizmo::Handle> m_lit;
    std::optional<GizmoDrag> m_drag;
    Transformation m_shown;
    std::optional<QPointF> m_start;
    std::optional<QPointF> m_reached; ///< none until the pointer has really moved
};

} // namespace triptych::bowling
