#include "editor/bowling/project/project_kinds.h"

#include "core/bowling/project/project_files.h"
#include "core/bowling/scene/scene_file.h"
#include "core/project/export_plan.h"
#include "editor/bowling/export/exporters.h"
#include "editor/bowling/render/thumbnail.h"
#include "editor/render/png_export.h"

#include <QFileInfo>

namespace triptych::bowling {
namespace {

/// It is drawn as a thumbnail is, which any thread can do, and which needs no OpenGL.
Result<PreparedExport> prepareOverview(const LevelFile& file, const QString& path) {
    MeshCache cache;
    const LoadedScene loaded = LoadedScene::load(SceneFile::parse(file.source.text).scene,
                                                 QFileInfo(file.path).absolutePath(), file.files, cache);
    return preparePng(loadedSceneThumbnail(loaded, {1280, 720}), path);
}

Result<MeshToExport> wholeMesh(const LevelFile& file) {
    return MeshToExport{file, std::make_shared<const Mesh>(Mesh::parse(file.source.text))};
}

} // namespace

ProjectKind sceneProjectKind() {
    Exporters<LevelFile> exporters = sceneExporters();
    exporters.push_back({pngFormat(), prepareOverview});
    return {.read = readProjectScene, .exporters = exporters};
}

ProjectKind sceneListProjectKind() {
    return {.read = readProjectSceneList};
}

ProjectKind meshProjectKind() {
    return {.read = readProjectMesh, .exporters = takingFiles(meshExporters(), wholeMesh)};
}

} // namespace triptych::bowling
