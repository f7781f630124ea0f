#include "core/bowling/course/edits/part_edits.h"

#include "core/bowling/course/building/footing.h"
#include "core/bowling/course/parts/placements.h"
#include "core/text/paths.h"
#include "core/text/tr.h"

#include <QDir>
#include <QSet>
#include <glm/gtc/quaternion.hpp>

#include <ranges>

namespace triptych::bowling {
namespace {

/// A new landscape lies this far under the course, and reaches this far beyond it.
constexpr double kLandscapeDepth = 4;
constexpr double kLandscapeMargin = 20;
constexpr int kNewLandscapeRows = 49;

void transformPoints(Part& part, const Transformation& transformation) {
    const Vec3& factor = transformation.factor;
    const auto widened = [&](double width) {
        return factor.x == factor.y && factor.x != 1 ? std::max(rounded(width * factor.x), 0.1) : width;
    };
    for (PathPoint& point : part.points) {
        point.at = transformation.apply(point.at);
        if (part.kind == PartKind::Platform)
            point.at.z = part.points.front().at.z;
        if (point.width)
            point.width = widened(*point.width);
    }
    if (part.kind == PartKind::Track)
        part.width = widened(part.width);
}

void scale(Part& part, const Vec3& factor) {
    const double single = factor.x != 1 ? factor.x : (factor.y != 1 ? factor.y : factor.z);
    if (part.isBody()) {
        part.radius = std::max(rounded(part.radius * single), 0.01);
    } else if (part.kind == PartKind::Model) {
        part.scale = std::max(rounded(part.scale * single), 0.001);
    } else {
        const glm::dmat3 axes = glm::mat3_cast(rotationOf(part));
        for (int axis = 0; axis < 3; ++axis)
            part.size[axis] = std::max(rounded(part.size[axis] * glm::length(axes[axis] * factor)), 0.01);
    }
    if (part.terrain && factor.z != 1) {
        for (double& height : part.terrain->heights)
            height = snapped(height * factor.z, 0.01);
    }
}

Part landscapeUnder(const Box& course, const Vec3& point) {
    Part part = Part::standard(PartKind::Landscape);
    part.terrain = Terrain{kNewLandscapeRows};
    part.at = point;
    if (!course.isEmpty()) {
        part.at = glm::round(Vec3(Vec2(course.centre()), course.low.z - kLandscapeDepth));
        part.size = {glm::round(Vec2(course.size()) + 2 * kLandscapeMargin), part.size.z};
        // Pins that landed on it would never leave the field.
        part.use = Part::Use::Show;
    }
    return part;
}

QStringList groupNames(const Course& course) {
    QStringList names;
    for (const Part& part : course.parts)
        names << part.group;
    return names;
}

void shift(Part& part, double right) {
    if (!part.hasPoints())
        part.at.x = rounded(part.at.x + right);
    for (PathPoint& point : part.points)
        point.at.x = rounded(point.at.x + right);
}

/// Returns how far to move a copy of the part so that it is clear of it, or at least can be told from it.
double breadthOf(const Part& part) {
    if (part.hasPoints())
        return part.width + 2;
    return part.isBody() ? 2.5 * part.radius * (part.kind == PartKind::Rack ? part.rows : 1) : part.size.x + 1;
}

} // namespace

Part transformed(const BuiltPart& built, const Transformation& transformation) {
    Part part = built.part;
    if (part.hasPoints()) {
        transformPoints(part, transformation);
        return part;
    }
    const Vec3& shift = transformation.shift;
    const Vec3 from = part.stands ? built.foot() + kUp * (part.isBody() ? part.radius : 0) : part.at;
    part.at = transformation.apply(from);
    part.stands = part.stands && (shift.z == 0 || Vec2(shift) != Vec2(0));
    if (part.stands)
        part.at.z = 0;
    if (part.below)
        part.below = part.stands ? std::optional(rounded(*part.below + shift.z)) : std::nullopt;
    if (transformation.factor != Vec3(1))
        scale(part, transformation.factor);
    if (transformation.degrees != 0 && !part.isBody())
        setRotation(part, glm::angleAxis(glm::radians(transformation.degrees), transformation.axis) * rotationOf(part));
    else if (transformation.degrees != 0 && transformation.axis == kUp && part.kind == PartKind::Rack)
        part.facing = snapped(std::remainder(built.turn() + transformation.degrees, 360), 0.01);
    return part;
}

void standOn(Part& part, const Vec3& point, const Mesh& surface) {
    const std::optional<Hit> above = surface.pick({point + kUp * 0.5, kUp});
    part.at = {point.x, point.y, 0};
    part.stands = true;
    part.below = above ? std::optional(snapped(point.z + std::min(2.0, 0.25 + above->distance), 0.01)) : std::nullopt;
}

Part newPartAt(PartKind kind, const Vec3& point, const BuiltCourse& built) {
    const MeshPtr surface = built.meshOfParts([](int) { return true; });
    if (kind == PartKind::Landscape)
        return landscapeUnder(surface->bounds(), point);
    Part part = Part::standard(kind);
    const std::optional<Footing> footing = footingAt(built.parts, point, point.z + 0.5, false);
    part.at = kind == PartKind::Bowl ? point - kUp * part.size.z : point;
    if (footing || part.isBody())
        standOn(part, point, *surface);
    if (footing && (kind == PartKind::Ramp || kind == PartKind::Box)) {
        if (const std::optional<TrackPath>& path = built.parts[footing->part].path)
            part.turn = snapped(path->at(path->nearest(point)).turn(), 0.1);
    }
    return part;
}

void removeParts(Course& course, const Indices& parts) {
    for (const int part : std::views::reverse(parts))
        course.parts.erase(course.parts.begin() + part);
}

void toggleGroup(Course& course, const Indices& parts) {
    const QString first = parts.empty() ? QString() : course.parts[parts.front()].group;
    const bool isOneGroup =
        !first.isEmpty() && std::ranges::all_of(parts, [&](int part) { return course.parts[part].group == first; });
    const QString group = isOneGroup ? QString() : freeName(Tr::tr("Group"), groupNames(course));
    for (const int part : parts)
        course.parts[part].group = group;
}

Indices withTheirGroups(const Course& course, const Indices& parts) {
    QSet<QString> groups;
    for (const int part : parts)
        groups << course.parts[part].group;
    groups.remove({});
    Indices all;
    for (int part = 0; part < course.partCount(); ++part) {
        if (std::ranges::binary_search(parts, part) || groups.contains(course.parts[part].group))
            all.push_back(part);
    }
    return all;
}

Course excerptOf(const Course& course, const Indices& parts, const QString& folder, const Files& files) {
    Course excerpt;
    for (const int index : parts) {
        Part& part = excerpt.parts.emplace_back(course.parts[index]);
        if (const QString path = pathOfFile(part, folder, files); !path.isEmpty())
            part.file = path;
    }
    return excerpt;
}

Indices paste(Course& course, Course excerpt, const QString& folder) {
    const auto hasOriginal = [&](const Part& copy) {
        return copy.kind != PartKind::Ball && std::ranges::any_of(course.parts, [&](const Part& part) {
                   return part.kind == copy.kind && part.anchor() == copy.anchor();
               });
    };
    double step = 0;
    for (const Part& part : excerpt.parts)
        step = std::max(step, breadthOf(part));
    for (int tries = 0; tries < kMostCopies && std::ranges::any_of(excerpt.parts, hasOriginal); ++tries) {
        for (Part& part : excerpt.parts)
            shift(part, step);
    }
    if (excerpt.has(PartKind::Ball))
        std::erase_if(course.parts, [](const Part& part) { return part.kind == PartKind::Ball; });
    const QStringList taken = groupNames(course);
    Indices added;
    for (Part& part : excerpt.parts) {
        if (!part.group.isEmpty() && excerpt.parts.size() > 1)
            part.group = freeName(part.group, taken);
        if (!folder.isEmpty() && QDir::isAbsolutePath(part.file))
            part.file = pathFromFolder(folder, part.file);
        added.push_back(course.add(std::move(part)));
    }
    return added;
}

Course movedToFolder(Course course, const QString& from, const QString& to, const Files& files) {
    if (!from.isEmpty() && fileIdentity(from) == fileIdentity(to))
        return course;
    for (Part& part : course.parts) {
        if (!part.file.isEmpty() && QDir::isAbsolutePath(part.file) == from.isEmpty())
            part.file = pathFromFolder(to, pathOfFile(part, from, files));
    }
    return course;
}

} // namespace triptych::bowling
