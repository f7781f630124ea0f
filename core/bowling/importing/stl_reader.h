#pragma once

#include "core/bowling/importing/model_builder.h"

namespace triptych::bowling {

/// Reads an STL file, binary or text, into the builder. A binary one may have colours, as VisCAM or Magics writes them.
Result<> readStl(const QByteArray& bytes, ModelBuilder& builder);

} // namespace triptych::bowling
