#pragma once

#include "core/bowling/importing/model_builder.h"

namespace triptych::bowling {

/// Reads a Collada or glTF 1 file into the builder, with its materials' diffuse colours and textures. Assimp parses it,
/// and the builder places and triangulates it. Unless the options name an up axis, a Collada file's own is taken.
Result<> readWithAssimp(const QByteArray& bytes, ModelBuilder& builder);

} // namespace triptych::bowling
