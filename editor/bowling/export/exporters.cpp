#include "editor/bowling/export/exporters.h"

#include "core/bowling/course/model/course_file.h"
#include "core/bowling/level_set/formats.h"
#include "editor/bowling/share/zip_exporters.h"

namespace triptych::bowling {

Exporters<LevelFile> sceneExporters() {
    return {copyExporter<LevelFile>(sceneFormat()), sceneZipExporter(), courseExporter()};
}

Exporters<LevelFile> courseExporters() {
    return {copyExporter<LevelFile>(courseFormat()), builtSceneExporter(), courseZipExporter()};
}

Exporters<LevelFile> levelSetExporters() {
    return {copyExporter<LevelFile>(sceneListFormat()), folderExporter(), levelSetZipExporter()};
}

Exporters<MeshToExport> meshExporters() {
    Exporters<MeshToExport> exporters{trxExporter()};
    std::ranges::transform(modelFormats(), std::back_inserter(exporters), modelExporter);
    return exporters;
}

} // namespace triptych::bowling
