#pragma once

#include "core/bowling/mesh/mesh_edits.h"
#include "core/text/result.h"

namespace triptych::bowling {

enum class UpAxis { Y, Z };

/// A modeller's format.
struct ModelFormat {
    QString ending;
    QString name;
    const char* exporter = nullptr; ///< Assimp's name for it
    UpAxis usualUp = UpAxis::Y;
    bool hasColours = true;
};

const std::vector<ModelFormat>& modelFormats();
std::optional<ModelFormat> modelFormatFor(const QString& ending);

struct ExchangeOptions {
    std::optional<UpAxis> up; ///< in the modeller's file; by default the usual one for its format
    double scale = 1;
};

/// All the triangles of a model, where its nodes put them, with their vertex colours or else their material's.
Result<Faces> importModel(const QString& path, const ExchangeOptions& options = {});
/// Writes one file, with nothing beside it.
Result<> exportModel(const Faces& faces, const QString& path, const ModelFormat& format,
                     const ExchangeOptions& options = {});

} // namespace triptych::bowling
