#include "editor/bowling/mesh/paint_tool.h"

#include "core/text/tr.h"
#include "editor/bowling/mesh/mesh_document.h"
#include "editor/bowling/viewport/colour_button.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/shell/look/number_field.h"

#include <QHBoxLayout>

namespace triptych::bowling {

QWidget* PaintTool::makeOptions() {
    const Box& bounds = m_document.mesh()->bounds();
    m_brush.radius = bounds.isEmpty() ? 1 : std::clamp(snapped(glm::length(bounds.size()) / 25, 0.05), 0.05, 1000.0);
    auto* options = new QWidget;
    auto* row = new QHBoxLayout(options);
    NumberField* radius = numberField(0.001, 1000, m_brush.radius, 0.25);
    NumberField* strength = numberField(1, 100, 100, 10, 0);
    addOption(row, radius, "brush.radius", Tr::tr("Radius"),
              Tr::tr("A brush that is too small to reach a vertex paints the face under it."));
    addOption(row, strength, "brush.strength", Tr::tr("Strength %"),
              Tr::tr("How much of the old colour one stroke covers."));
    QObject::connect(radius, &NumberField::valueChanged, options, [this](double value) { m_brush.radius = value; });
    QObject::connect(strength, &NumberField::valueChanged, options,
                     [this](double value) { m_brush.strength = value / 100; });
    return options;
}

QString PaintTool::hint() const {
    return Tr::tr(
        "Drag to paint the vertices under the brush. Alt+click picks a colour. Subdivide faces to paint finer.");
}

QString PaintTool::readout() const {
    return m_hit ? Tr::tr("Colour %1, %2, %3").arg(m_colourThere.r).arg(m_colourThere.g).arg(m_colourThere.b)
                 : QString();
}

bool PaintTool::hover(const std::optional<Pointer>& pointer) {
    const bool wasOver = m_hit.has_value();
    m_hit =
        pointer ? m_document.mesh()->pick(pointer->view.rayAt(pointer->pixel), m_document.pickedSides()) : std::nullopt;
    if (m_hit) {
        const Face& face = m_document.mesh()->face(m_hit->face);
        const auto* const nearest = std::ranges::min_element(
            face.points, {}, [&](const Vec3& point) { return glm::distance(point, m_hit->point); });
        m_colourThere = face.colours[nearest - face.points.begin()];
    }
    return wasOver || m_hit;
}

void PaintTool::press(const Pointer& pointer) {
    hover(pointer);
    if (pointer.keys & Qt::AltModifier) {
        if (m_hit)
            m_colour.showColour({m_colourThere.r, m_colourThere.g, m_colourThere.b});
        return;
    }
    m_brush.colour = toColour(m_colour.colour());
    m_stroke.emplace(m_document.mesh(), m_brush);
    m_lastPixel = pointer.pixel;
    drag(pointer);
}

void PaintTool::drag(const Pointer& pointer) {
    if (!m_stroke)
        return;
    // A fast hand leaves gaps between the pointer's places.
    const QPointF from = std::exchange(m_lastPixel, pointer.pixel);
    const double spacing = m_hit ? std::max(2.0, m_brush.radius / pointer.view.pixelAt(m_hit->point) / 4) : 4;
    const int dabs = 1 + static_cast<int>(QLineF(from, pointer.pixel).length() / spacing);
    for (int dab = 1; dab <= dabs; ++dab) {
        hover(Pointer{pointer.view, from + (pointer.pixel - from) * dab / dabs});
        if (m_hit)
            m_stroke->dab(*m_hit);
    }
    m_document.showChanged(m_stroke->changed());
}

void PaintTool::release(const Pointer& /*pointer*/) {
    if (const std::optional<PaintStroke> stroke = std::exchange(m_stroke, std::nullopt))
        m_document.change(
            Tr::tr("Paint"), std::ssize(stroke->changed()),
            [changed = stroke->changed()](const Mesh&, const std::stop_token&) { return MeshChange{changed}; });
}

void PaintTool::cancel() {
    m_stroke.reset();
    m_document.showChanged({});
}

void PaintTool::draw(Frame& frame) const {
    if (!m_hit)
        return;
    frame.onTop.circle(m_hit->point, m_hit->normal, m_brush.radius, {0, 0, 0, 255}, 3.5F);
    frame.onTop.circle(m_hit->point, m_hit->normal, m_brush.radius, Rgba(255), 1.5F);
    frame.onTop.dot(m_hit->point, {toColour(m_colour.colour()), 255}, 6);
}

} // namespace triptych::bowling
