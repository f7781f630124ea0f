#include "editor/colorban/game.h"

#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/convert/convert.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/colorban/collection_editor.h"
#include "editor/colorban/render/map_image.h"
#include "editor/colorban/solving/solver_limits.h"

#include <QDir>

namespace triptych::colorban {
namespace {

Result<> openSlc(Host& host, const QString& path) {
    return readBytes(path).and_then([&](const QByteArray& bytes) -> Result<> {
        const auto slc = readSlc(bytes);
        if (!slc)
            return failure(
                Tr::tr("%1, line %2: %3")
                    .arg(QDir::toNativeSeparators(path), QString::number(slc.error().line), slc.error().message));
        host.openUntitled(gamionFormat().id, QFileInfo(path).completeBaseName() + ".sok", Text(importSlc(*slc)), true);
        return {};
    });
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
        .importers = {{Tr::tr("Sokoban XML"), {"*.slc"}, openSlc}},
        .samples = {{Tr::tr("First Lessons"), ":/samples/colorban/first-lessons.txt"}},
        .preferencesPage = makeSolverLimitsPage,
    };
}

} // namespace triptych::colorban
