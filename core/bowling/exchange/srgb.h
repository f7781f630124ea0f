#pragma once

#include "core/bowling/geometry/vectors.h"

namespace triptych::bowling {

/// Turns screen colours (sRGB), which a .trx holds, into amounts of light, which glTF holds. Both run from 0 to 1.
Vec3 linearFromScreen(const Vec3& screen);
/// Does the opposite. Values outside 0 to 1 are taken as the nearest end.
Vec3 screenFromLinear(const Vec3& linear);

} // namespace triptych::bowling
