#include "editor/bowling/course/tools/brush_tool.h"

#include "core/text/tr.h"
#include "editor/bowling/viewport/colour_button.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/shell/look/plain_text.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QSlider>
#include <glm/matrix.hpp>

namespace triptych::bowling {

QWidget* BrushTool::makeOptions() {
    auto* options = new QWidget;
    auto* row = new QHBoxLayout(options);
    auto* effect = new QComboBox;
    effect->addItems({Tr::tr("Raise"), Tr::tr("Lower"), Tr::tr("Smooth"), Tr::tr("Paint")});
    auto* size = new QSlider(Qt::Horizontal);
    size->setRange(2, 40);
    size->setValue(static_cast<int>(m_brush.radius));
    size->setFixedWidth(80);
    auto* colour = new ColourButton;
    colour->showColour({m_brush.colour.r, m_brush.colour.g, m_brush.colour.b});
    addOption(row, effect, "landscape.effect", Tr::tr("Brush"), Tr::tr("What the brush does to a landscape."));
    addOption(row, size, "landscape.size", Tr::tr("Size"), Tr::tr("How far the brush reaches."));
    describe(colour, "landscape.colour", Tr::tr("Colour"), Tr::tr("The colour that the brush paints."));
    row->addWidget(colour);
    row->addStretch(1);
    QObject::connect(effect, &QComboBox::currentIndexChanged, options,
                     [this](int index) { m_brush.effect = static_cast<TerrainBrush::Effect>(index); });
    QObject::connect(size, &QSlider::valueChanged, options, [this](int radius) { m_brush.radius = radius; });
    QObject::connect(colour, &ColourButton::chosen, options, [this, effect](const QColor& chosen) {
        m_brush.colour = toColour(chosen);
        effect->setCurrentIndex(static_cast<int>(TerrainBrush::Effect::Paint));
    });
    return options;
}

QString BrushTool::hint() const {
    return Tr::tr("Drag over a landscape. Hold Ctrl to lower it, and Shift to smooth it. Esc goes back to Move.");
}

/// The landscape is taken as it was before the stroke, so that the brush does not climb the hill that it makes.
std::optional<BrushTool::Spot> BrushTool::spotUnder(const Pointer& pointer) const {
    std::optional<Spot> spot;
    double nearest = kInfinity;
    for (int index = 0; const BuiltPart& built : m_document.built().parts) {
        const bool takesBrush = built.part.terrain && !built.part.hidden && !built.part.locked;
        const std::optional<Hit> hit = takesBrush ? built.mesh->pick(pointer.view.rayAt(pointer.pixel)) : std::nullopt;
        if (hit && hit->distance < nearest && (!m_stroke || m_stroke->last.part == index)) {
            nearest = hit->distance;
            spot = {index, hit->point, placed(glm::inverse(built.placements.front()), hit->point)};
        }
        ++index;
    }
    return spot;
}

TerrainBrush BrushTool::brushWith(Qt::KeyboardModifiers keys) const {
    TerrainBrush brush = m_brush;
    if (keys & Qt::ShiftModifier)
        brush.effect = TerrainBrush::Effect::Smooth;
    else if (keys & Qt::ControlModifier)
        brush.effect = TerrainBrush::Effect::Lower;
    return brush;
}

bool BrushTool::hover(const std::optional<Pointer>& pointer) {
    const std::optional<Spot> spot = pointer ? spotUnder(*pointer) : std::nullopt;
    const std::optional<Vec3> at = spot ? std::optional(spot->point) : std::nullopt;
    return std::exchange(m_at, at) != at;
}

void BrushTool::press(const Pointer& pointer) {
    const std::optional<Spot> spot = spotUnder(pointer);
    if (!spot)
        return;
    m_stroke = {*spot, m_document.course().parts[spot->part]};
    brushWith(pointer.keys).dab(m_stroke->landscape, spot->own);
    m_document.previewPart(spot->part, m_stroke->landscape);
}

void BrushTool::drag(const Pointer& pointer) {
    hover(pointer);
    const std::optional<Spot> spot = m_stroke ? spotUnder(pointer) : std::nullopt;
    if (!spot)
        return;
    m_stroke->last.own = brushWith(pointer.keys).sweep(m_stroke->landscape, m_stroke->last.own, spot->own);
    m_document.previewPart(spot->part, m_stroke->landscape);
}

void BrushTool::release(const Pointer& pointer) {
    drag(pointer);
    if (const std::optional<Stroke> stroke = std::exchange(m_stroke, std::nullopt))
        m_document.change(Tr::tr("Brush"), [&](Course& course, CourseSelection&) {
            course.parts[stroke->last.part] = stroke->landscape;
        });
}

void BrushTool::cancel() {
    m_stroke.reset();
    m_document.endPreview();
}

void BrushTool::draw(Frame& frame) const {
    if (m_at)
        frame.onTop.circle(*m_at, kUp, m_brush.radius, kHoverColour, 2);
}

} // namespace triptych::bowling
