#pragma once

#include "core/bowling/exchange/exchange.h"
#include "core/text/exporter.h"

namespace triptych::bowling {

/// A mesh, or a model that has been imported, with the user's choices for writing it.
struct MeshToExport : LevelFile {
    MeshPtr mesh;   ///< Null for an imported model.
    Faces imported; ///< The faces of an imported model, to which the options have been applied.
    ExchangeOptions options;
};

// These return all that each kind of level can be written as, for `convert` and for File > Export.
Exporters<LevelFile> sceneExporters();
Exporters<LevelFile> levelSetExporters();
Exporters<MeshToExport> meshExporters();

/// Returns the exporter that copies a level set, with its scenes and meshes, into one folder.
Exporter<LevelFile> folderExporter();
Exporter<MeshToExport> trxExporter();
Exporter<MeshToExport> modelExporter(const ModelFormat& format);

} // namespace triptych::bowling
