#include "editor/colorban/game.h"

#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/convert/convert.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/colorban/collection_editor.h"
#include "editor/colorban/render/map_image.h"
#include "editor/colorban/solving/solver_limits.h"
#include "editor/shell/look/progress.h"

#include <QDir>

namespace triptych::colorban {
namespace {

Result<Text> textOfSlc(const QString& path) {
    return readSource(path).and_then([&](const Source& source) -> Result<Text> {
        const auto slc = readSlc(source);
        if (!slc)
            return failure(
                Tr::tr("%1, line %2: %3")
                    .arg(QDir::toNativeSeparators(path), QString::number(slc.error().line), slc.error().message));
        return Text(importSlc(*slc));
    });
}

Result<> openSlc(Host& host, const QString& path) {
    const QFileInfo file(path);
    const auto text =
        withProgress(host.widget(), Tr::tr("Opening %1…").arg(file.fileName()), [path] { return textOfSlc(path); });
    if (!text)
        return {};
    return text->map(
        [&](const Text& read) { host.openUntitled(gamionFormat().id, file.completeBaseName() + ".sok", read); });
}

} // namespace

triptych::Game game() {
    return {
        .name = "Colorban",
        .kinds = {documentKind<CollectionDocument, CollectionEditor>(gamionFormat(), "crate", collectionThumbnail)},
        .starters = {{"collection", Tr::tr("New Collection"), "crate",
                      [](Host& host) { host.openUntitled(gamionFormat().id, "maps.txt", starterCollection()); }},
                     {"sokoban", Tr::tr("New Sokoban Levels"), "wall",
                      [](Host& host) {
                          host.openUntitled(gamionFormat().id, "levels.sok", starterSokobanCollection());
                      }},
                     {"album", Tr::tr("New Album"), "album",
                      [](Host& host) { host.openUntitled(gamionFormat().id, "album.jwon.txt", starterAlbumFile()); }}},
        .importers = {{Tr::tr("Sokoban XML"), {"*.slc"}, openSlc, looksLikeSlc}},
        .samples = {{Tr::tr("First Lessons"), ":/samples/colorban/first-lessons.txt"}},
        .preferencesPage = makeSolverLimitsPage,
        .manualPage = "colorban",
    };
}

} // namespace triptych::colorban
