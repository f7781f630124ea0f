#pragma once

#include "core/bowling/modelling/mesh_selection.h"
#include "core/bowling/view/gizmo.h"
#include "editor/bowling/viewport/tool.h"

#include <QRectF>

namespace triptych::bowling {

/// What can be selected and transformed: a scene's bodies, or a mesh's faces or vertices.
class Subject {
public:
    virtual ~Subject() = default;

    virtual Items itemsAt(const View& view, QPointF pixel) const = 0;
    virtual Items itemsWithin(const View& view, const QRectF& rectangle) const = 0;
    virtual const Items& selectedItems() const = 0;
    virtual void selectItems(const Items& items) = 0;
    /// What a double click there does.
    virtual void widenSelection(const View& view, QPointF pixel) = 0;
    /// As it is shown, so it follows a drag. Empty if nothing is selected.
    virtual Box selectionBounds() const = 0;
    /// Shows a drag's result on a copy; with none, shows the document again.
    virtual void preview(const std::optional<Transformation>& transformation) = 0;
    virtual void transform(const QString& stepName, const Transformation& transformation) = 0;
};

/// Selects by click and by box, and moves, turns or scales the selection by its gizmo.
class SelectTool : public Tool {
public:
    /// `snapStep` gives the step of a drag, or 0.
    SelectTool(Subject& subject, Gizmo::Mode mode, std::function<double(Qt::KeyboardModifiers)> snapStep)
        : m_subject(subject), m_mode(mode), m_snapStep(std::move(snapStep)) {}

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

    Subject& m_subject;
    Gizmo::Mode m_mode;
    std::function<double(Qt::KeyboardModifiers)> m_snapStep;
    std::optional<Gizmo::Handle> m_lit;
    std::optional<GizmoDrag> m_drag;
    Transformation m_shown;
    std::optional<QPointF> m_start;
    std::optional<QPointF> m_reached; ///< none until the pointer has really moved
};

} // namespace triptych::bowling
