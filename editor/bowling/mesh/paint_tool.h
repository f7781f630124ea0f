#pragma once

#include "core/bowling/modelling/paint_stroke.h"
#include "editor/bowling/viewport/tool.h"

class QWidget;

namespace triptych::bowling {

class ColourButton;
class MeshDocument;

/// Paints vertex colours.
class PaintTool : public Tool {
public:
    /// The tool paints in the button's colour, and Alt+click changes that.
    PaintTool(MeshDocument& document, ColourButton& colour) : m_document(document), m_colour(colour) {}

    /// Returns new controls for the brush's radius and strength. The caller owns them.
    QWidget* makeOptions();

    QString hint() const override;
    QString readout() const override;
    bool hover(const std::optional<Pointer>& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void draw(Frame& frame) const override;

private:
    MeshDocument& m_document;
    ColourButton& m_colour;
    PaintStroke::Brush m_brush;
    std::optional<Hit> m_hit;
    Colour m_colourThere{};
    std::optional<PaintStroke> m_stroke;
    QPointF m_lastPixel;
};

} // namespace triptych::bowling
