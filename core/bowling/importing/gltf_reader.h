#pragma once

#include "core/bowling/importing/model_builder.h"

namespace triptych::bowling {

/// Reads the default scene of a .gltf or .glb file into the builder, with its materials' base colours and textures.
/// Skins, morph targets and animations are not applied.
Result<> readGltf(const QByteArray& bytes, ModelBuilder& builder);

} // namespace triptych::bowling
