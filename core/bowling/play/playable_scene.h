#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/play/constants.h"

namespace triptych::bowling {

/// All that the physics needs of a scene, and known to be within its limits. Two that are equal play the same.
struct PlayableScene {
    std::vector<Body> bodies;
    double lowerBound = 0;
    MeshPtr ground;
    Constants constants;

    /// Takes those parts from a scene. Fails, and says why, for a scene that cannot be played.
    static Result<PlayableScene> of(const LoadedScene& loaded, const Constants& constants);
    bool operator==(const PlayableScene&) const = default;
};

} // namespace triptych::bowling
