#include "editor/bowling/course/tools/path_tool.h"

#include "core/bowling/course/building/footing.h"
#include "core/bowling/course/edits/course_view.h"
#include "core/bowling/course/edits/path_edits.h"
#include "core/bowling/view/measures.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

/// A path lies this far above the surface that was clicked. On a landscape it needs room to bank.
constexpr double kAboveSurface = 0.02;
constexpr double kAboveLandscape = 2.5;

bool isUnder(const Pointer& pointer, const PathPoint& point) {
    return handleAt(std::array{Handle{point.at}}, pointer.view, pointer.pixel).has_value();
}

} // namespace

void PathTool::reset() {
    m_pending.clear();
    m_part = -1;
    m_next.reset();
}

QString PathTool::hint() const {
    return m_kind == PartKind::Track
               ? Tr::tr(
                     "Click points on the ground to draw a track. Double-click the last one, or press Esc, to finish.")
               : Tr::tr("Click the corners of the platform. Double-click the last one, or press Esc, to finish.");
}

QString PathTool::readout() const {
    const Part path = pathSoFar();
    return m_next && !path.points.empty() ? describeWay(*m_next - path.points.back().at) : QString();
}

int PathTool::drawnPart() const {
    const Course& course = m_document.course();
    return m_part >= 0 && m_part < course.partCount() && course.parts[m_part].kind == m_kind ? m_part : -1;
}

Part PathTool::pathSoFar() const {
    return drawnPart() < 0 ? newPath(m_kind, m_pending) : m_document.course().parts[m_part];
}

std::optional<Vec3> PathTool::placeUnder(const Pointer& pointer) const {
    const Part path = pathSoFar();
    Snapping snapping = m_snapping(pointer.keys);
    snapping.surfaces = m_kind == PartKind::Track || path.points.empty();
    snapping.mesh = m_document.surfaceWithout(drawnPart());
    const double height = path.points.empty() ? 0 : path.points.back().at.z;
    std::optional<Vec3> place = snapping.placeAt(pointer.view, pointer.pixel, height);
    if (place && !snapping.surfaces) {
        place->z = height;
    } else if (place && snapping.surfaceAt(pointer.view, pointer.pixel)) {
        const std::optional<Footing> footing = footingAt(m_document.built().parts, *place, place->z + 0.1, false);
        const bool onLandscape = footing && m_document.course().parts[footing->part].terrain;
        place->z = snapped(place->z + (onLandscape ? kAboveLandscape : kAboveSurface), 0.01);
    } else if (m_kind == PartKind::Track && !path.points.empty()) {
        // A lower point lies farther along the line of sight, and so lower again. A few rounds settle that.
        for (int round = 0; round < 3 && place; ++round)
            place = snapping.placeAt(pointer.view, pointer.pixel, heightAfter(path.points.back().at, *place));
    }
    return place && Box::around({}, kFarthestPlace).holds({*place, *place}) ? place : std::nullopt;
}

bool PathTool::hover(const std::optional<Pointer>& pointer) {
    const std::optional<Vec3> next = pointer ? placeUnder(*pointer) : std::nullopt;
    return std::exchange(m_next, next) != next;
}

/// A first click on the last point of a track goes on with that track.
bool PathTool::resumeTrackAt(const Pointer& pointer) {
    const Course& course = m_document.course();
    for (int index = 0; index < course.partCount() && m_kind == PartKind::Track; ++index) {
        const Part& part = course.parts[index];
        if (part.kind == m_kind && !part.locked && !part.hidden && !part.closed && !part.points.empty() &&
            isUnder(pointer, part.points.back())) {
            m_part = index;
            m_document.selectItems({index});
            return true;
        }
    }
    return false;
}

void PathTool::addPoint(const Vec3& place) {
    if (const int drawn = drawnPart(); drawn >= 0) {
        m_document.change(Tr::tr("Add a Point"), [&](Course& course, CourseSelection& selection) {
            std::vector<PathPoint>& points = course.parts[drawn].points;
            points.push_back({.at = place, .width = points.empty() ? std::nullopt : points.back().width});
            selection = {{drawn}, static_cast<int>(points.size()) - 1};
        });
        return;
    }
    m_pending.push_back(place);
    if (std::ssize(m_pending) < leastPointsOf(m_kind))
        return;
    const Part part = newPath(m_kind, std::exchange(m_pending, {}));
    m_document.change(Tr::tr("Add: %1").arg(nameOf(m_kind)), [&](Course& course, CourseSelection& selection) {
        m_part = course.add(part);
        selection = {{m_part}, leastPointsOf(m_kind) - 1};
        if (m_kind == PartKind::Track)
            furnish(course, part);
    });
}

void PathTool::release(const Pointer& pointer) {
    const Part path = pathSoFar();
    const int drawn = drawnPart();
    if (path.points.empty() && resumeTrackAt(pointer))
        return;
    const bool closes = drawn >= 0 && path.points.size() > 2 && isUnder(pointer, path.points.front());
    if (closes && m_kind == PartKind::Track)
        m_document.change(Tr::tr("Join the ends"),
                          [&](Course& course, CourseSelection&) { course.parts[drawn].closed = true; });
    if (closes || (!path.points.empty() && isUnder(pointer, path.points.back()))) {
        if (drawn >= 0)
            m_finished();
    } else if (const std::optional<Vec3> place = placeUnder(pointer)) {
        addPoint(*place);
    }
    m_next.reset();
}

void PathTool::draw(Frame& frame) const {
    Part path = pathSoFar();
    if (m_next && (path.points.empty() || glm::distance(*m_next, path.points.back().at) > 0.5)) {
        path.points.push_back({*m_next});
        drawPath(path, kHoverColour, frame.onTop);
    }
    std::vector<Handle> dots;
    dots.reserve(path.points.size());
    for (const PathPoint& point : path.points)
        dots.push_back({point.at});
    drawHandles(dots, frame.view, static_cast<int>(dots.size()) - 1, frame.onTop);
}

} // namespace triptych::bowling
