#pragma once

#include "core/bowling/importing/model_builder.h"

namespace triptych::bowling {

/// Reads a Wavefront OBJ file into the builder, with the MTL files and the textures that it names. A vertex may have a
/// colour after its place. A missing MTL file or material is a warning.
Result<> readObj(const QByteArray& bytes, ModelBuilder& builder);

} // namespace triptych::bowling
