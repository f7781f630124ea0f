#pragma once

#include "core/bowling/course/building/built_course.h"
#include "core/bowling/course/model/course_file.h"
#include "core/bowling/play/throw_search.h"

/// A problem's place is the number of a part. For a problem at one of its points, the left of `cells` is that point.
namespace triptych::bowling {

/// Returns the faults that rule out building the game's files: those of the text, missing models, and limits.
Problems faultsOf(const CourseFile& file, const Models& models, const BuiltCourse& built);
/// Returns those and all else that is wrong with a course. It plays the scene with no throw, to see which pins fall.
Problems checkCourse(const CourseFile& file, const Models& models, const BuiltCourse& built, const Constants& constants,
                     const std::stop_token& stop = {});
/// Returns warnings for the racks whose pins a complete search never reached, or for a course that it never cleared.
Problems checkFindings(const CourseFile& file, const BuiltCourse& built, const Findings& findings);

} // namespace triptych::bowling
