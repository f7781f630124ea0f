#pragma once

#include "core/bowling/exchange/model_format.h"
#include "core/bowling/geometry/face.h"
#include "core/text/result.h"
#include <stop_token>

namespace triptych::bowling {

struct ImportedModel {
    Faces faces;
    QStringList warnings;   ///< Sentences about what could not be used, such as a missing texture.
    QStringList namedFiles; ///< The paths of the other files that were read for it, such as its textures.
};

/// Reads all the polygons of a model as triangles, where its nodes put them, with the colours that its textures,
/// vertices and materials give their corners. The file's ending names its format.
///
/// It fails, with the place where there is one, if the file is faulty, cut short or over a limit, or if it is stopped.
Result<ImportedModel> importModel(const QString& path, const ExchangeOptions& options = {},
                                  const std::stop_token& stop = {});

} // namespace triptych::bowling
