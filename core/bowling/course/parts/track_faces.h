#pragma once

#include "core/bowling/course/model/part.h"
#include "core/bowling/course/parts/face_sink.h"
#include "core/bowling/course/parts/stretch.h"

namespace triptych::bowling {

/// Adds the faces of one stretch of a track, whose points play no part. The more it bends, the finer it is cut, so that
/// no seam is an edge that a ball could feel.
void addStretch(const Part& track, const Stretch& stretch, bool coarse, FaceSink& sink);

} // namespace triptych::bowling
