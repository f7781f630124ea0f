#include "editor/bowling/course/tools/place_tool.h"

#include "core/bowling/course/building/bodies.h"
#include "core/bowling/course/edits/course_view.h"
#include "core/bowling/course/edits/part_edits.h"
#include "core/bowling/course/parts/placements.h"
#include "core/text/tr.h"

namespace triptych::bowling {

QString PlaceTool::hint() const {
    return Tr::tr("Click where it should stand. Hold Shift to place several. Esc goes back to Move.");
}

bool PlaceTool::hover(const std::optional<Pointer>& pointer) {
    std::optional<Vec3> place;
    if (pointer) {
        Snapping snapping = m_snapping(pointer->keys);
        snapping.surfaces = true;
        snapping.mesh = m_document.surfaceWithout(-1);
        place = snapping.placeAt(pointer->view, pointer->pixel);
    }
    if (std::exchange(m_place, place) == place)
        return false;
    m_ghost.reset();
    if (!place)
        return true;
    const BuiltCourse& built = m_document.built();
    const Part part = newPartAt(m_kind, *place, built);
    m_ghost = part.isBody() ? builtBodies(part, built.parts, *built.loaded.collision(),
                                          built.loaded.scene.ball().location, limits::kPins)
                            : BuiltPart::ofFaces(part, {placementAt(part.stands ? *place : part.at, part.turn)}, {},
                                                 nullptr, limits::kFaces);
    return true;
}

void PlaceTool::release(const Pointer& pointer) {
    hover(pointer);
    if (!m_place)
        return;
    const Part part = newPartAt(m_kind, *m_place, m_document.built());
    hover(std::nullopt);
    m_document.change(Tr::tr("Add: %1").arg(nameOf(m_kind)), [&](Course& course, CourseSelection& selection) {
        // The game has one ball, so that one is moved.
        const auto ball = std::ranges::find(course.parts, PartKind::Ball, &Part::kind);
        if (m_kind != PartKind::Ball || ball == course.parts.end()) {
            selection = {{course.add(part)}};
            return;
        }
        std::tie(ball->at, ball->stands, ball->below) = std::tie(part.at, part.stands, part.below);
        selection = {{static_cast<int>(ball - course.parts.begin())}};
    });
    if (!(pointer.keys & Qt::ShiftModifier))
        m_finished();
}

void PlaceTool::draw(Frame& frame) const {
    if (!m_ghost)
        return;
    frame.instances.push_back({.mesh = m_ghost->mesh});
    drawSelected(*m_ghost, frame.view, frame.onTop);
}

} // namespace triptych::bowling
