#pragma once

#include "core/bowling/course/edits/part_handles.h"
#include "editor/bowling/course/document/course_document.h"
#include "editor/bowling/viewport/tool.h"

namespace triptych::bowling {

/// Gives what a drag snaps to while these keys are held.
using SnappingSource = std::function<Snapping(Qt::KeyboardModifiers)>;

/// A course's Move tool. It drags handles, slides small parts over what is under them, and adds a point at a
/// Ctrl+click. All else goes to the tool that selects and has the gizmo.
class HandleTool : public Tool {
public:
    HandleTool(CourseDocument& document, std::unique_ptr<Tool> selecting, SnappingSource snapping)
        : m_document(document), m_selecting(std::move(selecting)), m_snapping(std::move(snapping)) {}

    QString hint() const override;
    QString readout() const override { return m_readout.isEmpty() ? m_selecting->readout() : m_readout; }
    bool hover(const std::optional<Pointer>& pointer) override;
    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void draw(Frame& frame) const override;

private:
    /// A handle or a part that the user has taken hold of.
    struct Grip {
        PartHandle held; ///< For a whole part, this is at its foot and applies nothing.
        HandleDrag drag;
        QPointF start;
        MeshPtr surface;             ///< This has the other parts.
        std::optional<Part> changed; ///< There is none until the pointer has really moved.
    };

    std::vector<PartHandle> handles(const CameraView& view) const;
    bool hasGizmo() const { return m_document.selection().point < 0; }
    bool isOnGizmo(const Pointer& pointer) const;
    std::optional<PartHandle> handleUnder(const Pointer& pointer) const;
    std::optional<PartHandle> slidingPartUnder(const Pointer& pointer) const;
    void slide(Part& part, const Pointer& pointer, Snapping snapping);
    bool addPoint(const Pointer& pointer);

    CourseDocument& m_document;
    std::unique_ptr<Tool> m_selecting;
    SnappingSource m_snapping;
    std::optional<int> m_lit;
    std::optional<Grip> m_grip;
    std::optional<QPointF> m_ctrlPress;
    QString m_readout;
};

} // namespace triptych::bowling
