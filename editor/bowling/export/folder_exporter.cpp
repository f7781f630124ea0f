#include "core/bowling/level_set/level_files.h"
#include "core/text/tr.h"
#include "editor/bowling/export/exporters.h"

#include <QDir>

namespace triptych::bowling {
namespace {

Result<PreparedExport> prepareFolder(const LevelFile& list, const QString& folder) {
    const QString home = list.path.isEmpty() ? QString() : QFileInfo(list.path).absolutePath();
    const Result<NamedFiles> files = collectLevelSet(SceneList::parse(list.source.text), home, list.files);
    if (!files)
        return failure(files.error());
    PreparedExport prepared{[folder, files = *files] { return writeInto(folder, files); }};
    for (const NamedFile& file : *files) {
        if (QDir(folder).exists(file.name))
            prepared.replaced << file.name;
    }
    return prepared;
}

} // namespace

Exporter<LevelFile> folderExporter() {
    return {{"folder", Tr::tr("Folder"), {}, OutputFormat::Kind::Folder}, prepareFolder};
}

} // namespace triptych::bowling
