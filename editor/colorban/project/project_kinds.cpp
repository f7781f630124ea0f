#include "editor/colorban/project/project_kinds.h"

#include "core/colorban/project/project_collection.h"
#include "core/project/export_plan.h"
#include "core/text/tr.h"
#include "editor/colorban/export/exporters.h"
#include "editor/colorban/render/map_image.h"
#include "editor/colorban/render/skin_shelf.h"

#include <numeric>

namespace triptych::colorban {
namespace {

QImage mapThumbnail(const ProjectFile& file, int level, QSize size) {
    const CollectionSnapshot& snapshot = static_cast<const ProjectCollection&>(file).snapshot();
    if (level >= snapshot.collection().size())
        return {};
    return lookOfMap(snapshot, level, imageSourceWithChosenSkin(snapshot))
        .and_then([&](const Look& look) { return renderBoard(snapshot.level(level).board, look, size); })
        .value_or(QImage());
}

/// The picture of a file with several maps is their contact sheet.
Result<MapsToExport> allMaps(const LevelFile& file) {
    const CollectionSnapshot snapshot = ProjectCollection(file).snapshot();
    std::vector<int> maps(snapshot.collection().size());
    if (maps.empty())
        return failure(Tr::tr("The file has no levels."));
    std::iota(maps.begin(), maps.end(), 0);
    return lookOfMap(snapshot, 0, imageSourceWithChosenSkin(snapshot)).map([&](const Look& look) {
        return MapsToExport{.snapshot = snapshot, .maps = maps, .look = look, .asContactSheet = maps.size() > 1};
    });
}

} // namespace

ProjectKind collectionProjectKind() {
    return {readProjectFile<ProjectCollection>, mapThumbnail, takingFiles(mapExporters(), allMaps)};
}

} // namespace triptych::colorban
