#pragma once

#include "core/bowling/course/model/course_file.h"
#include "core/text/result.h"

namespace triptych::bowling {

/// Returns the edits that make the file say `wanted`. Only the values that differ are written, and each part and point
/// takes its own text with it, so layout, spelling and unknown keys survive. Fails if the file is not readable, or if
/// the result would be past a limit.
Result<Edits> changeCourse(const CourseFile& file, const Course& wanted);
/// Returns the text of a new .course file, with one part or point to a line.
QByteArray writeCourse(const Course& course);

} // namespace triptych::bowling
