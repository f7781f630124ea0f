#pragma once

#include "core/bowling/course/building/built_course.h"
#include "core/bowling/geometry/transformation.h"

/// Changes to whole parts. Where one takes a BuiltCourse, that is of the course as it was.
namespace triptych::bowling {

/// Returns the part moved, turned or scaled. One that stands goes on standing, unless it is moved straight up or down.
Part transformed(const BuiltPart& built, const Transformation& transformation);
/// Makes the part stand on this point of `surface`, also if something of that is above it.
void standOn(Part& part, const Vec3& point, const Mesh& surface);
/// Returns a new shape or body at a point, on what is there. A ramp points down the track, and a landscape is laid
/// under the whole course.
Part newPartAt(PartKind kind, const Vec3& point, const BuiltCourse& built);

void removeParts(Course& course, const Indices& parts);
/// Puts the parts into a new group, or takes them out of theirs if they are one whole group.
void toggleGroup(Course& course, const Indices& parts);
/// Returns the parts with all that share a group with them.
Indices withTheirGroups(const Course& course, const Indices& parts);

/// Returns a course of just these parts, for the clipboard. It names its files by their whole paths.
Course excerptOf(const Course& course, const Indices& parts, const QString& folder, const Files& files);
/// Adds the parts of an excerpt under free names, and returns their numbers. They go beside their originals if the
/// course has those. A ball takes the place of the course's own.
Indices paste(Course& course, Course excerpt, const QString& folder);
/// Returns the course as it must be written in the folder `to` to name the same files as it does in `from`. Whole paths
/// stay, unless `from` is empty: a course that had no folder had no other way to name a file.
Course movedToFolder(Course course, const QString& from, const QString& to, const Files& files);

} // namespace triptych::bowling
