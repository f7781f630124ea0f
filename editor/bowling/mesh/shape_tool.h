#pragma once

#include "core/bowling/modelling/primitives.h"
#include "editor/bowling/viewport/tool.h"

class QWidget;

namespace triptych::bowling {

class ColourButton;
class MeshDocument;

/// Adds a lane, a ramp or another shape where the user clicks.
class ShapeTool : public Tool {
public:
    ShapeTool(MeshDocument& document, ColourButton& colour, std::function<double(Qt::KeyboardModifiers)> snapStep)
        : m_document(document), m_colour(colour), m_snapStep(std::move(snapStep)) {}

    /// Returns a new form for the shape's measures, which the caller owns. `onAdded` is called after each shape is
    /// added.
    QWidget* makePanel(std::function<void()> onAdded);

    QString hint() const override;
    QString readout() const override;
    bool hover(const std::optional<Pointer>& pointer) override;
    void press(const Pointer& pointer) override { hover(pointer); }
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void draw(Frame& frame) const override;

private:
    void addAt(const Vec3& place);

    MeshDocument& m_document;
    ColourButton& m_colour;
    std::function<double(Qt::KeyboardModifiers)> m_snapStep;
    std::function<void()> m_onAdded;
    Primitive m_shape;
    MeshPtr m_preview;
    std::optional<Vec3> m_place;
};

} // namespace triptych::bowling
