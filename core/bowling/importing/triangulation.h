#pragma once

#include "core/bowling/geometry/vectors.h"
#include <span>
#include <stop_token>

namespace triptych::bowling {

/// Cuts a polygon of n corners into n - 2 triangles that cover it and turn the same way, and returns their corners'
/// numbers. The polygon may be concave, bent, or joined to a hole by an edge that it runs along twice. One that crosses
/// itself gives triangles too, though not its area. After a stop the triangles are of no use.
std::vector<std::array<int, 3>> triangulate(std::span<const Vec3> corners, const std::stop_token& stop = {});

} // namespace triptych::bowling
