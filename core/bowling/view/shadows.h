#pragma once

#include "core/bowling/view/frame.h"

namespace triptych::bowling {

/// Scenery of more faces than this casts no shadows, since a software driver would have to draw it twice at each
/// change. Bodies still cast theirs on it.
inline constexpr int kMostFacesThatShade = 60'000;

/// Returns the frame's meshes that cast shadows on each other. There are none if they have too many faces.
std::vector<MeshPtr> shadingScenery(const Frame& frame);
/// Returns a round shadow straight under each of the frame's bodies. It follows the shape of the scenery, and ends at
/// its edges.
Overlay bodyShadows(const Frame& frame);

} // namespace triptych::bowling
