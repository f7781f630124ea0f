#include "core/bowling/course/edits/part_handles.h"

#include "core/bowling/course/building/bodies.h"
#include "core/bowling/course/edits/path_edits.h"
#include "core/text/tr.h"

#include <QLocale>

namespace triptych::bowling {
namespace {

using Way = Handle::Way;
using Handles = std::vector<PartHandle>;

constexpr Rgba kMeasureColour{255, 226, 110, 255};
constexpr Rgba kAngleColour{110, 230, 190, 255};
constexpr Rgba kCopyColour{214, 150, 255, 255};
/// Handles keep this many pixels from each other and from the gizmo's centre, so that each can be aimed at.
constexpr double kPixelsApart = 28;

QString inWords(const QString& name, double value, const QString& sign = {}) {
    return Tr::tr("%1: %2").arg(name, QLocale().toString(value) + sign);
}

/// Returns a handle that slides along an axis, and changes a measure by `gain` times its way.
PartHandle slider(const QString& name, const Vec3& at, const Vec3& axis, double value, double gain, double least,
                  const std::function<void(Part&, double)>& set) {
    return {.handle = {at, Way::Line, axis, {}, kMeasureColour},
            .name = name,
            .apply = [=](Part& part, const HandleDrag& drag) {
                const double wanted = std::clamp(rounded(value + gain * drag.distance()), least, 500.0 + value);
                set(part, wanted);
                return inWords(name, wanted);
            }};
}

PartHandle pointHandle(const Part& part, int point, bool isSelected) {
    return {.handle = {.at = part.points[point].at, .colour = isSelected ? kSelectionColour : Rgba(255)},
            .point = point,
            .name = Tr::tr("Move the Point"),
            .apply = [point](Part& changed, const HandleDrag& drag) {
                movePoint(changed, point, drag.at());
                return QString();
            }};
}

void addTrackPointHandles(const BuiltPart& built, int point, const CameraView& view, Handles& handles) {
    const Station station = built.path->atPoint(point);
    const double apart = kPixelsApart * view.pixelAt(station.place);
    const double edge = std::max(station.width / 2, apart);
    for (const double side : {-1.0, 1.0}) {
        handles.push_back(slider(Tr::tr("Width"), station.at({side * edge, 0}), station.right * side, station.width, 2,
                                 0.5, [point](Part& part, double width) { part.points[point].width = width; }));
        handles.push_back({.handle = {station.at({side * (edge + apart), 0}), Way::Ring, -station.forward,
                                      station.place, kAngleColour},
                           .name = Tr::tr("Bank"),
                           .apply = [point, bank = std::round(station.bank)](Part& part, const HandleDrag& drag) {
                               part.points[point].bank = std::clamp(rounded(bank + drag.degrees()), -90.0, 90.0);
                               return inWords(Tr::tr("Bank"), *part.points[point].bank, QStringLiteral("°"));
                           }});
    }
}

void addPointHandles(const BuiltPart& built, int point, const CameraView& view, Handles& handles) {
    const size_t first = handles.size();
    PartHandle raising = raisingHandle(built.part, 0, point);
    raising.handle.pivot = raising.handle.at;
    raising.handle.at.z += 1.6 * kPixelsApart * view.pixelAt(raising.handle.at);
    // From straight above it would hide the point, and could not be dragged.
    if (std::abs(view.towardEye(raising.handle.at).z) < 0.95)
        handles.push_back(raising);
    if (built.path && !built.path->isEmpty())
        addTrackPointHandles(built, point, view, handles);
    for (size_t index = first; index < handles.size(); ++index)
        handles[index].point = point;
}

void addSizeHandles(const BuiltPart& built, const CameraView& view, Handles& handles) {
    const Part& part = built.part;
    const Placement& placement = built.placements.front();
    const double apart = kPixelsApart * view.pixelAt(built.foot());
    const std::array names{Tr::tr("Width"), Tr::tr("Length"), Tr::tr("Height")};
    // The gizmo's arrows point along +X, +Y and +Z, so these keep to the other sides and to a corner.
    const std::array places{Vec3(-std::max(part.size.x / 2, apart), 0, 0),
                            Vec3(0, -std::max(part.size.y / 2, apart), 0),
                            Vec3(-std::max(part.size.x / 2, apart), part.size.y / 2, std::max(part.size.z, apart))};
    for (int axis = 0; axis < (part.terrain ? 2 : 3); ++axis)
        handles.push_back(slider(names[axis], placed(placement, places[axis]),
                                 Vec3(placement[axis]) * (axis < 2 ? -1.0 : 1.0), part.size[axis], axis < 2 ? 2 : 1,
                                 0.1, [axis](Part& changed, double size) { changed.size[axis] = size; }));
}

void addBodyHandles(const BuiltPart& built, const CameraView& view, Handles& handles) {
    const Part& part = built.part;
    const Placement& placement = built.placements.front();
    const double apart = kPixelsApart * view.pixelAt(built.foot());
    const Vec2 last = patternOf(part).back();
    const Vec3 at = placed(placement, {-std::max(std::abs(last.x) + 2 * part.radius, apart), last.y, part.radius});
    const Vec3 left = -Vec3(placement[0]);
    if (part.kind != PartKind::Rack) {
        handles.push_back(slider(Tr::tr("Radius"), at, left, part.radius, 1, 0.1,
                                 [](Part& changed, double radius) { changed.radius = radius; }));
        return;
    }
    const bool byRows = part.pattern == Part::Pattern::Triangle;
    const QString name = byRows ? Tr::tr("Rows") : Tr::tr("Pins");
    handles.push_back({.handle = {at, Way::Line, left, {}, kMeasureColour},
                       .name = name,
                       .apply = [=](Part& changed, const HandleDrag& drag) {
                           int& count = byRows ? changed.rows : changed.pins;
                           const double more = 2 * drag.distance() / (2 * changed.radius + changed.spacing);
                           count = static_cast<int>(std::clamp(std::round(count + more), 1.0, byRows ? 40.0 : 500.0));
                           return inWords(name, count);
                       }});
}

void addModelHandle(const BuiltPart& built, Handles& handles) {
    const Box box = built.ownBounds();
    const double reach = std::max(built.foot().x - box.low.x, 1.0);
    handles.push_back(slider(Tr::tr("Scale"), built.foot() - Vec3(reach, 0, 0), {-1, 0, 0}, built.part.scale,
                             built.part.scale / reach, 0.001, [](Part& part, double scale) { part.scale = scale; }));
}

void addCopyHandles(const BuiltPart& built, Handles& handles) {
    const Part& part = built.part;
    const Vec3 foot = built.foot();
    if (part.repeat == Part::Repeat::Line)
        handles.push_back({.handle = {foot + part.step, Way::Level, kUp, foot, kCopyColour},
                           .name = Tr::tr("Step"),
                           .apply = [foot](Part& changed, const HandleDrag& drag) {
                               changed.step = rounded(drag.at() - foot);
                               return QString();
                           }});
    if (part.repeat == Part::Repeat::Circle || part.mirror == Part::Mirror::X || part.mirror == Part::Mirror::Y)
        handles.push_back({.handle = {{Vec2(part.centre), foot.z}, Way::Level, kUp, foot, kCopyColour},
                           .name = Tr::tr("Centre"),
                           .apply = [](Part& changed, const HandleDrag& drag) {
                               changed.centre = {Vec2(drag.at()), 0};
                               return QString();
                           }});
}

Handles ownHandles(const BuiltPart& built, bool isSelected, int point, const CameraView& view) {
    const Part& part = built.part;
    Handles handles;
    for (int index = 0; index < std::ssize(part.points); ++index)
        handles.push_back(pointHandle(part, index, isSelected && index == point));
    if (!isSelected || part.kind == PartKind::Unknown)
        return handles;
    if (point >= 0 && point < std::ssize(part.points))
        addPointHandles(built, point, view, handles);
    else if (part.isBody())
        addBodyHandles(built, view, handles);
    else if (part.kind == PartKind::Model)
        addModelHandle(built, handles);
    else if (!part.hasPoints())
        addSizeHandles(built, view, handles);
    addCopyHandles(built, handles);
    return handles;
}

} // namespace

Handles handlesOf(const BuiltCourse& built, int selected, int point, const CameraView& view) {
    Handles all;
    for (int index = 0; index < std::ssize(built.parts); ++index) {
        const Part& part = built.parts[index].part;
        if (part.hidden || part.locked || (index != selected && part.kind != PartKind::Track))
            continue;
        Handles own = ownHandles(built.parts[index], index == selected, point, view);
        for (PartHandle& handle : own)
            handle.part = index;
        all.insert(index == selected ? all.begin() : all.end(), own.begin(), own.end());
    }
    return all;
}

PartHandle raisingHandle(const Part& part, int number, int point) {
    const Vec3 from = part.points[point].at;
    return {.handle = {from, Way::Line, kUp, {}, kAxisColours[2]},
            .part = number,
            .point = point,
            .name = Tr::tr("Height"),
            .apply = [from, point](Part& changed, const HandleDrag& drag) {
                const double height = rounded(from.z + drag.distance());
                movePoint(changed, point, {Vec2(from), height});
                return inWords(Tr::tr("Height"), height);
            }};
}

} // namespace triptych::bowling
