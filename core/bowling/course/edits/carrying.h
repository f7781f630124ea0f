#pragma once

#include "core/bowling/course/building/built_course.h"

namespace triptych::bowling {

/// Returns the course with each standing part moved along with the part that it stood on, unless it was moved itself.
/// `changed` must have the parts of `before` under the same numbers, and may have more after them.
Course carried(const BuiltCourse& before, Course changed);

} // namespace triptych::bowling
