#include "editor/bowling/share/zip_exporters.h"

#include "core/bowling/level_set/level_files.h"
#include "core/bowling/references/references.h"
#include "editor/bowling/render/thumbnail.h"
#include "editor/render/zip_export.h"

#include <QFileInfo>

namespace triptych::bowling {
namespace {

Result<Packing> packLevelSet(LevelFile file, bool isScene) {
    const QFileInfo place(file.path);
    const References reached = allReferredTo(file, referringFormats());
    if (!std::ranges::all_of(reached, [&](const Reference& each) { return file.files.exists(each.path); })) {
        // No names can be mended for files that are not there, so the rest goes as it lies.
        Packing packing = packWithReferences(file, isScene ? sceneReferences(file) : sceneListReferences(file));
        for (const Reference& each : reached)
            packing.addFile(each.path, each.name);
        return packing;
    }
    file.files.setOpenText(file.path, file.source.text);
    const Text list = isScene ? Text(writeSceneList({place.fileName()})) : file.source.text;
    return collectLevelSet(SceneList::parse(list), place.absolutePath(), file.files).map([&](NamedFiles flat) {
        // The list comes first and a scene after its meshes. The first file that is packed is the one that opens.
        if (isScene)
            std::ranges::reverse(flat);
        Packing packing(place.path(), file.files);
        for (const NamedFile& each : flat)
            packing.addBytes(each.name, each.bytes);
        return packing;
    });
}

Exporter<LevelFile> zipExporter(bool isScene) {
    return {zipFormat(), [isScene](const LevelFile& file, const QString& path) {
                return packLevelSet(file, isScene).and_then([&](Packing packing) {
                    const auto draw = isScene ? sceneThumbnail : sceneListThumbnail;
                    return prepareZip(std::move(packing), draw(file.path, file.source.text, kZipPicture), path);
                });
            }};
}

} // namespace

Exporter<LevelFile> levelSetZipExporter() {
    return zipExporter(false);
}

Exporter<LevelFile> sceneZipExporter() {
    return zipExporter(true);
}

} // namespace triptych::bowling
