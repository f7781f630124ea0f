#pragma once

#include "core/bowling/course/model/part.h"
#include "core/bowling/course/parts/face_sink.h"

namespace triptych::bowling {

/// Adds the faces of a platform, a ramp, a box, a cylinder, a bowl or a landscape. A platform lies where its points
/// are, at the height of the first. The others stand on Z = 0 round the origin; a landscape's plain lies there.
void addShape(const Part& part, bool coarse, FaceSink& sink);

/// Returns a point of a landscape's grid, in the part's own coordinates.
Vec3 terrainPoint(const Part& landscape, int column, int row);

} // namespace triptych::bowling
