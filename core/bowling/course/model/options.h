#pragma once

#include "core/bowling/course/model/course.h"
#include "core/bowling/course/model/option.h"

/// The tables of all that a course can say, in the order of its pages.
namespace triptych::bowling {

const Options<Course>& courseOptions();
/// Returns the options of a kind of part, apart from its points and its terrain.
const Options<Part>& optionsOf(PartKind kind);
/// Returns the options of a track's or a platform's points.
const Options<PathPoint>& pointOptionsOf(PartKind kind);

} // namespace triptych::bowling
