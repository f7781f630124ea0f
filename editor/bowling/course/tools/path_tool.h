#pragma once

#include "editor/bowling/course/tools/handle_tool.h"

namespace triptych::bowling {

/// Draws a track or a platform, with a click for each point. The part exists, and plays, as soon as it has enough.
class PathTool : public Tool {
public:
    /// `finished` is called when the user ends the path with a click.
    PathTool(CourseDocument& document, PartKind kind, SnappingSource snapping, std::function<void()> finished)
        : m_document(document), m_kind(kind), m_snapping(std::move(snapping)), m_finished(std::move(finished)) {}

    /// Forgets the path that was being drawn, so that the next click starts another.
    void reset();

    QString hint() const override;
    QString readout() const override;
    bool hover(const std::optional<Pointer>& pointer) override;
    void press(const Pointer& /*pointer*/) override {}
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void draw(Frame& frame) const override;

private:
    /// Returns the number of the part being drawn, or -1 if it is not in the course, as after an undo.
    int drawnPart() const;
    Part pathSoFar() const;
    std::optional<Vec3> placeUnder(const Pointer& pointer) const;
    bool resumeTrackAt(const Pointer& pointer);
    void addPoint(const Vec3& place);

    CourseDocument& m_document;
    PartKind m_kind;
    SnappingSource m_snapping;
    std::function<void()> m_finished;
    std::vector<Vec3> m_pending; ///< These are the points while they are too few for a part.
    int m_part = -1;
    std::optional<Vec3> m_next;
};

} // namespace triptych::bowling
