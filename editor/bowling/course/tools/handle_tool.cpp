#include "editor/bowling/course/tools/handle_tool.h"

#include "core/bowling/course/edits/course_view.h"
#include "core/bowling/course/edits/part_edits.h"
#include "core/bowling/course/edits/path_edits.h"
#include "core/bowling/view/gizmo.h"
#include "core/bowling/view/measures.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

/// A hand moves the pointer a little during a click, so a shorter way than this is no drag.
bool hasMoved(QPointF from, QPointF to) {
    return (to - from).manhattanLength() >= 4;
}

std::vector<Handle> plainHandles(const std::vector<PartHandle>& handles) {
    std::vector<Handle> plain;
    std::ranges::transform(handles, std::back_inserter(plain), &PartHandle::handle);
    return plain;
}

} // namespace

QString HandleTool::hint() const {
    return Tr::tr(
        "Drag a point to move it, and with Shift to raise it. Its handles set width and bank. Ctrl+click adds "
        "a point. Right drag orbits.");
}

std::vector<PartHandle> HandleTool::handles(const CameraView& view) const {
    return handlesOf(m_document.shown(), m_document.selection().single(), m_document.selection().point, view);
}

bool HandleTool::isOnGizmo(const Pointer& pointer) const {
    const Box bounds = m_document.selectionBounds();
    return hasGizmo() && !bounds.isEmpty() &&
           Gizmo{Gizmo::Mode::Move, bounds.centre()}
                   .handleAt(pointer.view, pointer.pixel)
                   .value_or(Gizmo::Handle::Centre) != Gizmo::Handle::Centre;
}

std::optional<PartHandle> HandleTool::handleUnder(const Pointer& pointer) const {
    const std::vector<PartHandle> all = handles(pointer.view);
    const std::optional<int> index = handleAt(plainHandles(all), pointer.view, pointer.pixel);
    if (!index)
        return std::nullopt;
    const PartHandle& found = all[*index];
    const bool raises = found.point >= 0 && found.handle.way == Handle::Way::Level && pointer.keys & Qt::ShiftModifier;
    return raises ? raisingHandle(m_document.course().parts[found.part], found.part, found.point) : found;
}

std::optional<PartHandle> HandleTool::slidingPartUnder(const Pointer& pointer) const {
    const Indices picked = m_document.itemsAt(pointer.view, pointer.pixel);
    const Indices& selected = m_document.selectedItems();
    if (picked.size() != 1 || pointer.keys & (Qt::ShiftModifier | Qt::ControlModifier) || isOnGizmo(pointer) ||
        (selected.size() > 1 && std::ranges::binary_search(selected, picked.front())))
        return std::nullopt;
    // A drag that starts on something as large as the ground is more likely meant to select.
    const BuiltPart& built = m_document.built().parts[picked.front()];
    if (built.part.hasPoints() || built.part.terrain || (built.part.kind == PartKind::Model && !built.part.stands))
        return std::nullopt;
    return PartHandle{
        .handle = {built.part.stands ? built.foot() : built.part.at}, .part = picked.front(), .name = Tr::tr("Move")};
}

bool HandleTool::hover(const std::optional<Pointer>& pointer) {
    const std::vector<PartHandle> all = pointer ? handles(pointer->view) : std::vector<PartHandle>();
    const std::optional<int> lit = pointer ? handleAt(plainHandles(all), pointer->view, pointer->pixel) : std::nullopt;
    m_readout = lit && all[*lit].handle.colour != Rgba(255) ? all[*lit].name : QString();
    const bool gizmoChanged = m_selecting->hover(lit || !hasGizmo() ? std::nullopt : pointer);
    return std::exchange(m_lit, lit) != lit || gizmoChanged;
}

void HandleTool::press(const Pointer& pointer) {
    std::optional<PartHandle> held = handleUnder(pointer);
    if (!held)
        held = slidingPartUnder(pointer);
    if (held) {
        m_document.select({{held->part}, held->point});
        m_grip = {*held, HandleDrag(held->handle, pointer.view, pointer.pixel), pointer.pixel,
                  m_document.surfaceWithout(held->part)};
        m_lit.reset();
        return;
    }
    if (pointer.keys & Qt::ControlModifier)
        m_ctrlPress = pointer.pixel;
    m_document.select({m_document.selectedItems()});
    m_selecting->press(pointer);
}

void HandleTool::doubleClick(const Pointer& pointer) {
    if (handleUnder(pointer))
        press(pointer);
    else
        m_selecting->doubleClick(pointer);
}

void HandleTool::slide(Part& part, const Pointer& pointer, Snapping snapping) {
    const Vec3 from = m_grip->held.handle.at;
    std::optional<Vec3> to;
    if (part.stands) {
        snapping.surfaces = true;
        const QPointF foot = pointer.view.project(from).value_or(m_grip->start);
        to = snapping.placeAt(pointer.view, foot + pointer.pixel - m_grip->start, from.z);
        standOn(part, to.value_or(from), *m_grip->surface);
    } else {
        to = part.at = m_grip->drag.update(pointer.pixel, snapping);
    }
    m_readout = describeWay(to.value_or(from) - from);
}

void HandleTool::drag(const Pointer& pointer) {
    if (m_ctrlPress && hasMoved(*m_ctrlPress, pointer.pixel))
        m_ctrlPress.reset();
    if (!m_grip) {
        m_selecting->drag(pointer);
        return;
    }
    if (!m_grip->changed && !hasMoved(m_grip->start, pointer.pixel))
        return;
    Snapping snapping = m_snapping(pointer.keys);
    snapping.mesh = m_grip->surface;
    // A point keeps its height as it passes over other parts, or it would drop onto each of them.
    snapping.surfaces = false;
    Part part = m_document.course().parts[m_grip->held.part];
    if (m_grip->held.apply) {
        m_grip->drag.update(pointer.pixel, snapping);
        const QString measure = m_grip->held.apply(part, m_grip->drag);
        m_readout = measure.isEmpty() ? m_grip->drag.describe() : measure;
    } else {
        slide(part, pointer, snapping);
    }
    m_grip->changed = part;
    m_document.previewPart(m_grip->held.part, part);
}

bool HandleTool::addPoint(const Pointer& pointer) {
    const Course& course = m_document.course();
    const std::optional<PickedPart> picked = pickPart(m_document.built(), pointer.view, pointer.pixel);
    const bool isOnPath = picked && course.parts[picked->part].hasPoints();
    const int index = isOnPath ? picked->part : m_document.selection().single();
    if (index < 0 || !course.parts[index].hasPoints() || course.parts[index].locked ||
        course.parts[index].points.empty())
        return false;
    const Part& path = course.parts[index];
    const Snapping grid{m_snapping({}).step};
    const std::optional<Vec3> place =
        isOnPath ? picked->point : grid.placeAt(pointer.view, pointer.pixel, path.points.back().at.z);
    if (!place)
        return false;
    const bool extends = !isOnPath && path.kind == PartKind::Track && !path.closed;
    m_document.change(Tr::tr("Add a Point"), [&](Course& wanted, CourseSelection& selection) {
        Part& part = wanted.parts[index];
        selection = {{index}, extends ? extendTrack(part, *place) : insertPoint(part, *place)};
    });
    return true;
}

void HandleTool::release(const Pointer& pointer) {
    drag(pointer);
    m_readout.clear();
    if (const std::optional<Grip> grip = std::exchange(m_grip, std::nullopt)) {
        if (grip->changed)
            m_document.change(grip->held.name, [&](Course& course, CourseSelection&) {
                course.parts[grip->held.part] = *grip->changed;
            });
    } else if (std::exchange(m_ctrlPress, std::nullopt) && addPoint(pointer)) {
        m_selecting->cancel();
    } else {
        m_selecting->release(pointer);
    }
}

void HandleTool::cancel() {
    m_grip.reset();
    m_ctrlPress.reset();
    m_readout.clear();
    m_selecting->cancel();
    m_document.endPreview();
}

void HandleTool::draw(Frame& frame) const {
    if (hasGizmo() && !(m_grip && m_grip->changed))
        m_selecting->draw(frame);
    if (m_grip && m_grip->changed && m_grip->held.apply)
        m_grip->drag.draw(frame.view, frame.onTop);
    drawHandles(plainHandles(handles(frame.view)), frame.view, m_lit, frame.onTop);
}

} // namespace triptych::bowling
