#include "editor/colorban/albums/add_to_album.h"

#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/game_edits.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/publish/carried_images.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/colorban/parts/key_choice.h"
#include "editor/colorban/parts/panel.h"
#include "editor/shell/look/dialogs.h"

#include <QDir>
#include <QInputDialog>

namespace triptych::colorban {
namespace {

struct AlbumPlace {
    QString key;
    QString file;
    bool isNew = false;
};

std::optional<AlbumPlace> askNewAlbum(QWidget* parent, const CollectionSnapshot& snapshot) {
    const std::optional<QString> key =
        askKey(parent, Tr::tr("New Album"), Tr::tr("Its key:"), freeKey(snapshot.catalogue(), "my_album"));
    if (!key || !succeeded(parent, checkNewKey(*key)))
        return std::nullopt;
    const QString file = snapshot.root() + "/def/albums/" + *key + "/album.jwon.txt";
    // The game's page offers only the albums of the envelope that it reads.
    const QString frontPage = snapshot.root() + '/' + kFrontPageAlbums;
    if (!snapshot.catalogue().album(*key) && !QFileInfo::exists(file))
        return AlbumPlace{*key, QFileInfo::exists(frontPage) ? frontPage : file, true};
    showError(parent, Tr::tr("The key “%1” is taken.").arg(*key));
    return std::nullopt;
}

std::optional<AlbumPlace> askAlbum(QWidget* parent, const CollectionSnapshot& snapshot) {
    QStringList keys = snapshot.catalogue().albumKeys();
    keys.removeIf([&](const QString& key) {
        const Definition definition = snapshot.catalogue().albumDefinition(key);
        return definition.builtIn || isOwn(snapshot, definition);
    });
    if (keys.isEmpty())
        return askNewAlbum(parent, snapshot);
    keys.sort();
    QStringList labels{Tr::tr("A new album…")};
    for (const QString& key : std::as_const(keys))
        labels << key + " (" + snapshot.catalogue().album(key).value_or(Album()).gameKey + ')';
    bool given = false;
    const QString label = QInputDialog::getItem(
        parent, Tr::tr("Add to Album"),
        Tr::tr("The built-in albums are part of the game's program, and take no more.\nList this collection in:"),
        labels, 0, false, &given);
    if (!given)
        return std::nullopt;
    const QString key = keys.value(labels.indexOf(label) - 1);
    return key.isEmpty() ? askNewAlbum(parent, snapshot)
                         : AlbumPlace{key, snapshot.catalogue().albumDefinition(key).file};
}

/// A collection that names no game gets that of the album that lists it. False if the user cancels.
bool settleGame(Editor& editor, CollectionDocument& document, const CollectionSnapshot& snapshot,
                const QString& album) {
    const Catalogue& catalogue = snapshot.catalogue();
    const Result<Game> own = catalogue.game(catalogue.album(snapshot.albumKey()).value_or(Album()).gameKey);
    const Result<Game> other = catalogue.game(catalogue.album(album).value_or(Album()).gameKey);
    if (namesItsAlbum(document.collection()) || !own || !other || playAlike(*own, *other))
        return true;
    const std::optional<int> answer =
        ask(&editor, Tr::tr("This collection is played as “%1”, and the album as “%2”.").arg(own->key, other->key), {},
            {Tr::tr("Keep Its Rules"), Tr::tr("Take the Album's")});
    EditSequence sequence(document.snapshot());
    setCollectionAlbum(sequence, answer == 0 ? snapshot.albumKey() : album);
    return answer && applyOrTell(&editor, document, Tr::tr("Set Game"), sequence.edits());
}

/// Makes the collection fit to be listed at `file`: the original player finds its images and its album there.
bool prepareForListing(Editor& editor, CollectionDocument& document, const QString& file) {
    const CarriedImages images = carryImages(document.snapshot(), file);
    EditSequence sequence(document.snapshot());
    sequence.apply(images.edits);
    if (namesItsAlbum(document.collection()))
        settleEnvelope(sequence);
    QDir().mkpath(QFileInfo(file).path());
    return succeeded(&editor, images.copies.write()) &&
           applyOrTell(&editor, document, Tr::tr("Add to Album"), sequence.edits());
}

/// Saves the collection where an album can name it, and gives its path from the root. It is empty if that fails.
QString listablePath(Editor& editor, CollectionDocument& document, const QString& root, const QString& album) {
    QString path = QDir(fileIdentity(root)).relativeFilePath(fileIdentity(document.path()));
    if (canBeListed(path))
        return prepareForListing(editor, document, document.path()) &&
                       (!document.isModified() || editor.host().saveTo(document, document.path()))
                   ? path
                   : QString();
    path = freeCollectionPath(root, album, document.name());
    const QString file = root + '/' + path;
    const bool moved =
        ask(&editor, Tr::tr("An album can list only files in its own part of the game's folder."),
            Tr::tr("Save this collection as %1? The old file stays as it is.").arg(path), {Tr::tr("Save It There")}) &&
        prepareForListing(editor, document, file) && editor.host().saveTo(document, file);
    return moved ? path : QString();
}

} // namespace

void addToAlbum(Editor& editor, CollectionDocument& document) {
    if (!editor.host().ensureHasFolder(document))
        return;
    if (document.snapshot().root().isEmpty())
        editor.findChild<QAction*>("collection.root")->trigger();
    // The root's albums may have changed in number since they were read.
    const CollectionSnapshot snapshot(document.collection(), document.path(), document.files(), document.choices());
    const std::optional<AlbumPlace> album = snapshot.root().isEmpty() ? std::nullopt : askAlbum(&editor, snapshot);
    if (!album || !settleGame(editor, document, snapshot, album->key))
        return;
    const QString path = listablePath(editor, document, snapshot.root(), album->key);
    if (path.isEmpty())
        return;
    const auto defineIn = [&](const CollectionSnapshot& file) {
        EditSequence sequence(file);
        if (album->isNew && !file.catalogue().album(album->key))
            defineAlbumLike(sequence, album->key, snapshot,
                            snapshot.catalogue().album(snapshot.albumKey()).value_or(document.level().album));
        return sequence;
    };
    if (!QFileInfo::exists(album->file)) {
        QDir().mkpath(QFileInfo(album->file).path());
        const CollectionSnapshot empty(Collection(), album->file, {}, {.root = snapshot.root()});
        if (!succeeded(&editor, writeSource(album->file, {defineIn(empty).collection().text()})))
            return;
        document.reread();
    }
    Editor* other = editor.host().openFile(album->file);
    auto* albums = other ? qobject_cast<CollectionDocument*>(&other->document()) : nullptr;
    if (!albums)
        return;
    const QString title = document.collection().credit("title");
    EditSequence sequence = defineIn(albums->snapshot());
    sequence.apply(
        listCollection(sequence.snapshot(), album->key, path, title.isEmpty() ? QFileInfo(path).baseName() : title));
    const QString query = listedQuery(pathFromRoot(sequence.snapshot()),
                                      sequence.snapshot().catalogue().album(album->key).value_or(Album()), path);
    if (applyOrTell(other, *albums, Tr::tr("Add Collection"), sequence.edits()))
        editor.host().tell(Tr::tr("Listed in “%1”. Save this tab to keep that.").arg(album->key) + ' ' +
                           Tr::tr("Its address is %1").arg("index_dev.htm" + query));
}

} // namespace triptych::colorban
