#pragma once

#include "core/bowling/course/building/built_part.h"
#include "core/bowling/level_set/loaded_scene.h"

namespace triptych::bowling {

/// A course as the game would have it: a scene with its meshes, which have no files yet. It depends on nothing but the
/// course and its models, and may be read from any thread.
struct BuiltCourse {
    std::vector<BuiltPart> parts;
    /// Its meshes are called "world", "collision", "ball", "pin", "pin2" and so on.
    LoadedScene loaded;
    /// For the ball and then each pin, this is the number of its part. It is -1 for the ball of a course that has none.
    std::vector<int> partOfBody;

    /// Builds the course. With `before`, only what differs from that is made anew, and the result is the same.
    static BuiltCourse of(const Course& course, const Models& models, const BuiltCourse* before = nullptr);

    /// Returns the faces of those parts for which `wanted(number)` is true, whatever they are used for.
    MeshPtr meshOfParts(const std::function<bool(int)>& wanted) const;
};

} // namespace triptych::bowling
