#include "editor/colorban/game.h"

#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/convert/convert.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/colorban/collection_editor.h"
#include "editor/colorban/generating/generate_dialog.h"
#include "editor/colorban/project/project_kinds.h"
#include "editor/colorban/render/map_image.h"
#include "editor/colorban/solving/solver_limits.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/progress.h"

#include <QDir>

namespace triptych::colorban {
namespace {

/// An SLC file as the text of a collection, with a description of its faults.
struct ImportedSlc {
    Text text;
    QString faults;
};

Result<ImportedSlc> importSlcFile(const QString& path) {
    return readSource(path).and_then([&](const Source& source) -> Result<ImportedSlc> {
        const Slc slc = readSlc(source);
        const QString faults = describeFaults(slc, QFileInfo(path).fileName());
        if (slc.levels.empty() && slc.firstLoss())
            return failure(faults);
        return ImportedSlc{Text(importSlc(slc)), faults};
    });
}

Result<> openSlc(Host& host, const QString& path) {
    const QFileInfo file(path);
    const auto imported =
        withProgress(host.widget(), Tr::tr("Opening %1…").arg(file.fileName()), [path] { return importSlcFile(path); });
    if (!imported)
        return {};
    return imported->map([&](const ImportedSlc& read) {
        host.openUntitled(gamionFormat().id, file.completeBaseName() + ".sok", read.text);
        if (!read.faults.isEmpty())
            showError(host.widget(),
                      Tr::tr("The file has faults. All that could be read is open.") + "\n\n" + read.faults);
    });
}

void startGame(Host& host) {
    if (auto* editor =
            qobject_cast<CollectionEditor*>(host.openUntitled(gamionFormat().id, "maps.txt", starterCollection())))
        editor->showRules();
}

} // namespace

triptych::Game game() {
    return {
        .name = "Colorban",
        .kinds = {documentKind<CollectionDocument, CollectionEditor>(gamionFormat(), "crate", collectionThumbnail, {},
                                                                     collectionProjectKind)},
        .starters = {{"generate", Tr::tr("Generate Levels…"), "generate",
                      [](Host& host) { GenerateDialog::runFor(host, nullptr); },
                      Tr::tr("Have Sokoban levels made, improve them, and share a page that plays on a phone.")},
                     {"game", Tr::tr("Invent a Game"), "grid", startGame,
                      Tr::tr("Change Colorban's rules, dress the pieces, and play it in the real game.")},
                     {"collection", Tr::tr("New Collection"), "crate",
                      [](Host& host) { host.openUntitled(gamionFormat().id, "maps.txt", starterCollection()); }},
                     {"sokoban", Tr::tr("New Sokoban Levels"), "wall",
                      [](Host& host) {
                          host.openUntitled(gamionFormat().id, "levels.sok", starterSokobanCollection());
                      }},
                     {"album", Tr::tr("New Album"), "album",
                      [](Host& host) { host.openUntitled(gamionFormat().id, "album.jwon.txt", starterAlbumFile()); }}},
        .importers = {{Tr::tr("Sokoban XML"), {"*.slc"}, openSlc, looksLikeSlc}},
        .samples = {{Tr::tr("First Lessons"), ":/samples/colorban/first-lessons.txt"},
                    {Tr::tr("Bred by the Generator"), ":/samples/colorban/generated.sok"}},
        .preferencesPage = makeSolverLimitsPage,
        .manualPage = "colorban",
    };
}

} // namespace triptych::colorban
