#pragma once

#include "core/bowling/course/edits/terrain_brush.h"
#include "editor/bowling/course/document/course_document.h"
#include "editor/bowling/viewport/tool.h"

class QWidget;

namespace triptych::bowling {

/// Raises, lowers, smooths or paints the landscape under the pointer. A stroke is one step of the undo stack.
class BrushTool : public Tool {
public:
    explicit BrushTool(CourseDocument& document) : m_document(document) {}

    /// Returns a new row of controls for the brush, which must not outlive the tool's use.
    QWidget* makeOptions();

    QString hint() const override;
    bool hover(const std::optional<Pointer>& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void draw(Frame& frame) const override;

private:
    struct Spot {
        int part = 0;
        Vec3 point{};
        Vec2 own{}; ///< The same place in the landscape's own coordinates.
    };
    struct Stroke {
        Spot last;
        Part landscape;
    };

    std::optional<Spot> spotUnder(const Pointer& pointer) const;
    TerrainBrush brushWith(Qt::KeyboardModifiers keys) const;

    CourseDocument& m_document;
    TerrainBrush m_brush;
    std::optional<Vec3> m_at;
    std::optional<Stroke> m_stroke;
};

} // namespace triptych::bowling
