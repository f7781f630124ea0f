#pragma once

#include "core/bowling/exchange/model_format.h"
#include "core/bowling/mesh/mesh.h"
#include "core/text/exporter.h"

#include <stop_token>

namespace triptych::bowling {

/// A mesh, or a model that has been imported, with the user's choices for writing it.
struct MeshToExport : LevelFile {
    MeshPtr mesh;   ///< Null for an imported model.
    Faces imported; ///< The faces of an imported model, to which the options have been applied.
    ExchangeOptions options;
    QStringList warnings; ///< What the import could not use.
    std::stop_token stop;
};

// These return all that each kind of level can be written as, for `convert` and for File > Export.
Exporters<LevelFile> sceneExporters();
Exporters<LevelFile> courseExporters();
Exporters<LevelFile> levelSetExporters();
Exporters<MeshToExport> meshExporters();

/// Returns the exporter that copies a level set, with its scenes and meshes, into one folder.
Exporter<LevelFile> folderExporter();
/// Returns the exporter that builds a course's scene, with its meshes beside it.
Exporter<LevelFile> builtSceneExporter();
/// Returns the exporter that makes a course of a scene, whose meshes become its parts.
Exporter<LevelFile> courseExporter();
/// Returns the exporter that zips a course with its models, and with their materials and textures.
Exporter<LevelFile> courseZipExporter();
Exporter<MeshToExport> trxExporter();
Exporter<MeshToExport> modelExporter(const ModelFormat& format);

} // namespace triptych::bowling
