#pragma once

#include "core/bowling/exchange/model_format.h"
#include "core/bowling/geometry/face.h"
#include "core/text/result.h"
#include <stop_token>

namespace triptych::bowling {

/// Returns the faces as one file of this format, which needs no others beside it. Coordinates pass through single
/// precision. It fails if there are no faces, if a coordinate is too large, or if it is stopped.
Result<QByteArray> writeModel(const Faces& faces, const ModelFormat& format, const ExchangeOptions& options = {},
                              const std::stop_token& stop = {});

} // namespace triptych::bowling
