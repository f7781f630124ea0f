#include "editor/bowling/viewport/select_tool.h"

#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

/// A hand moves the pointer a little during a click, so a shorter way than this is no drag.
constexpr double kLeastDragPixels = 4;

Combine combineBy(Qt::KeyboardModifiers keys) {
    if (keys & Qt::ControlModifier)
        return Combine::Subtract;
    return keys & Qt::ShiftModifier ? Combine::Add : Combine::Replace;
}

} // namespace

QString SelectTool::hint() const {
    const std::array handles{Tr::tr("Drag an arrow or the centre to move."), Tr::tr("Drag a ring to turn."),
                             Tr::tr("Drag the centre to resize, or an arm to stretch.")};
    return Tr::tr("Click or drag a box to select; Shift adds, Ctrl subtracts. %1 Right drag orbits, middle drag pans.")
        .arg(handles[static_cast<size_t>(m_mode)]);
}

std::optional<Gizmo> SelectTool::gizmo() const {
    const Box bounds = m_selectable.selectionBounds();
    return bounds.isEmpty() ? std::nullopt : std::optional(Gizmo{m_mode, rounded(bounds.centre())});
}

std::optional<Gizmo::Handle> SelectTool::handleAt(const Pointer& pointer) const {
    const std::optional<Gizmo> shown = gizmo();
    return shown ? shown->handleAt(pointer.view, pointer.pixel) : std::nullopt;
}

bool SelectTool::hover(const std::optional<Pointer>& pointer) {
    const std::optional<Gizmo::Handle> lit = pointer ? handleAt(*pointer) : std::nullopt;
    return std::exchange(m_lit, lit) != lit;
}

void SelectTool::press(const Pointer& pointer) {
    m_start = pointer.pixel;
    m_camera = pointer.view.camera();
    m_lit = handleAt(pointer);
    if (!m_lit)
        return;
    const Snapping snapping = m_snapping({});
    m_surface = snapping.mesh;
    m_drag.emplace(*gizmo(), *m_lit, pointer.view, pointer.pixel,
                   snapping.vertices || snapping.surfaces ? m_selectable.grip() : Grip());
}

void SelectTool::doubleClick(const Pointer& pointer) {
    if (!(pointer.keys & Qt::ControlModifier))
        m_selectable.widenSelection(pointer.view, pointer.pixel);
}

void SelectTool::drag(const Pointer& pointer) {
    if (!m_start || (!m_reached && (pointer.pixel - *m_start).manhattanLength() < kLeastDragPixels))
        return;
    m_reached = pointer.pixel;
    if (!m_drag)
        return;
    Snapping snapping = m_snapping(pointer.keys);
    snapping.mesh = m_surface;
    if (const Transformation wanted = m_drag->update(pointer.pixel, snapping); wanted != m_shown) {
        m_shown = wanted;
        m_selectable.preview(wanted);
    }
}

void SelectTool::release(const Pointer& pointer) {
    if (!m_start)
        return;
    drag(pointer);
    const bool dragged = m_reached.has_value();
    const bool transforming = m_drag && dragged;
    const Transformation transformation = m_shown;
    const QRectF box = QRectF(*m_start, pointer.pixel).normalized();
    cancel();
    if (transforming) {
        const std::array names{Tr::tr("Move"), Tr::tr("Turn"), Tr::tr("Scale")};
        m_selectable.transform(names[static_cast<size_t>(m_mode)], transformation);
        return;
    }
    const Indices picked =
        dragged ? m_selectable.itemsWithin(pointer.view, box) : m_selectable.itemsAt(pointer.view, pointer.pixel);
    m_selectable.selectItems(combined(m_selectable.selectedItems(), picked, combineBy(pointer.keys)));
}

void SelectTool::cancel() {
    const bool showing = m_drag && m_reached;
    m_drag.reset();
    m_surface.reset();
    m_start.reset();
    m_reached.reset();
    m_shown = {};
    if (showing)
        m_selectable.preview(std::nullopt);
}

void SelectTool::draw(Frame& frame) const {
    const CameraView& view = frame.view;
    if (std::optional<Gizmo> shown = gizmo()) {
        if (m_drag && m_reached) {
            shown->centre = m_shown.pivot + m_shown.shift;
            m_drag->draw(view, frame.onTop);
        }
        shown->draw(view, m_lit, frame.onTop);
    }
    if (m_drag || !m_reached || view.camera() != m_camera)
        return;
    const auto at = [&](double x, double y) {
        return meetPlane(view.rayAt({x, y}), view.camera().target, view.camera().forward()).value_or(Vec3());
    };
    const std::array corners{at(m_start->x(), m_start->y()), at(m_reached->x(), m_start->y()),
                             at(m_reached->x(), m_reached->y()), at(m_start->x(), m_reached->y())};
    frame.onTop.quad(corners, faded(kSelectionColour, 40));
    frame.onTop.outline({corners.begin(), corners.end()}, kSelectionColour);
}

} // namespace triptych::bowling
