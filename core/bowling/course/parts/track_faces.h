#pragma once

#include "core/bowling/course/model/part.h"
#include "core/bowling/course/parts/face_sink.h"
#include "core/bowling/course/parts/track_section.h"

namespace triptych::bowling {

/// Adds the faces of one stretch of a track, whose points play no part. The more it bends, the finer it is cut.
void addStretch(const Part& track, const Stretch& stretch, const TrackDetail& detail, FaceSink& sink);

} // namespace triptych::bowling
