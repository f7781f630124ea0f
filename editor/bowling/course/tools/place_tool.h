#pragma once

#include "editor/bowling/course/tools/handle_tool.h"

namespace triptych::bowling {

/// Puts a shape, the ball, a pin or a rack where the user clicks, and shows it there beforehand.
class PlaceTool : public Tool {
public:
    /// `finished` is called after a part was placed, unless Shift is held to place more.
    PlaceTool(CourseDocument& document, PartKind kind, SnappingSource snapping, std::function<void()> finished)
        : m_document(document), m_kind(kind), m_snapping(std::move(snapping)), m_finished(std::move(finished)) {}

    QString hint() const override;
    bool hover(const std::optional<Pointer>& pointer) override;
    void press(const Pointer& /*pointer*/) override {}
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void draw(Frame& frame) const override;

private:
    CourseDocument& m_document;
    PartKind m_kind;
    SnappingSource m_snapping;
    std::function<void()> m_finished;
    std::optional<Vec3> m_place;
    std::optional<BuiltPart> m_ghost;
};

} // namespace triptych::bowling
