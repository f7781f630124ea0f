#pragma once

#include "core/bowling/course/building/built_part.h"

#include <span>

namespace triptych::bowling {

/// Where something stands on a part.
struct Footing {
    int part = -1;
    Vec3 point{};
    Vec3 normal = kUp;
};

/// Returns the highest face at this place that looks up and is under `below`. With `solidOnly`, parts that are only for
/// show are passed over.
std::optional<Footing> footingAt(std::span<const BuiltPart> parts, const Vec2& place, std::optional<double> below,
                                 bool solidOnly);
/// Returns the path of the track that is nearest to the place, apart from the part numbered `except`, or null.
const TrackPath* nearestTrack(std::span<const BuiltPart> parts, const Vec3& place, int except = -1);

} // namespace triptych::bowling
