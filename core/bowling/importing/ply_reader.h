#pragma once

#include "core/bowling/importing/model_builder.h"

namespace triptych::bowling {

/// Reads a Stanford PLY file into the builder: its faces and triangle strips, with the colours of its vertices or its
/// faces, and the textures that its comments name.
Result<> readPly(const QByteArray& bytes, ModelBuilder& builder);

} // namespace triptych::bowling
