#pragma once

#include "core/project/references.h"

namespace triptych::bowling {

/// Returns the meshes that a scene names, once for each place that names one.
References sceneReferences(const LevelFile& file);
/// Returns the scenes of a level set.
References sceneListReferences(const LevelFile& file);
/// Returns the scene's format and the level set's, for `allReferredTo`.
std::vector<ReferringFormat> referringFormats();

} // namespace triptych::bowling
