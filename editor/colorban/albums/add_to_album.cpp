#include "editor/colorban/albums/add_to_album.h"

#include "core/colorban/authoring/album_edits.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/colorban/parts/fields.h"
#include "editor/colorban/parts/panel.h"
#include "editor/colorban/render/image_import.h"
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

std::optional<AlbumPlace> askNewAlbum(QWidget* parent, const Setting& setting) {
    const std::optional<QString> key =
        askKey(parent, Tr::tr("New Album"), Tr::tr("Its key:"), freeKey(setting.catalogue(), "my_album"));
    if (!key || !succeeded(parent, checkNewKey(*key)))
        return std::nullopt;
    const QString file = setting.root() + "/def/albums/" + *key + "/album.jwon.txt";
    if (!setting.catalogue().album(*key) && !QFileInfo::exists(file))
        return AlbumPlace{*key, file, true};
    showError(parent, Tr::tr("The key “%1” is taken.").arg(*key));
    return std::nullopt;
}

/// A built-in album is part of the game's program, so no file can add to it.
std::optional<AlbumPlace> askAlbum(QWidget* parent, const Setting& setting) {
    QStringList keys = setting.catalogue().albumKeys();
    keys.removeIf([&](const QString& key) {
        const Definition definition = setting.catalogue().albumDefinition(key);
        return definition.builtIn || isOwn(setting, definition);
    });
    keys.sort();
    const QString another = Tr::tr("A new album…");
    bool given = true;
    const QString key = keys.isEmpty()
                            ? another
                            : QInputDialog::getItem(parent, Tr::tr("Add to Album"), Tr::tr("List this collection in:"),
                                                    QStringList{another} + keys, 0, false, &given);
    if (!given)
        return std::nullopt;
    return key == another ? askNewAlbum(parent, setting)
                          : AlbumPlace{key, setting.catalogue().albumDefinition(key).file};
}

/// The collection's path from the root, or that of a copy where an album can name it. Empty if there is neither.
QString listablePath(Editor& editor, const CollectionDocument& document, const QString& album) {
    const Setting& setting = document.setting();
    QString path = QDir(fileIdentity(setting.root())).relativeFilePath(fileIdentity(setting.path()));
    if (canBeListed(path))
        return path;
    path = usualCollectionPath(album, document.name());
    const bool copied =
        ask(&editor, Tr::tr("An album can list only files in its own part of the game's folder."),
            Tr::tr("Copy this collection to %1, and go on with the copy?").arg(path), {Tr::tr("Copy It There")}) &&
        succeeded(&editor, copyWithImages(setting, document.source(), setting.root() + '/' + path));
    if (copied)
        editor.host().openFile(setting.root() + '/' + path);
    return copied ? path : QString();
}

} // namespace

void addToAlbum(Editor& editor, CollectionDocument& document) {
    if (!editor.host().ensureHasFolder(document))
        return;
    if (document.setting().root().isEmpty())
        editor.findChild<QAction*>("collection.root")->trigger();
    // The root's albums may have changed in number since they were read.
    const Setting setting(document.collection(), document.path(), document.files(), document.choices());
    const std::optional<AlbumPlace> album = setting.root().isEmpty() ? std::nullopt : askAlbum(&editor, setting);
    const QString path = album ? listablePath(editor, document, album->key) : QString();
    if (!album || path.isEmpty())
        return;
    if (album->isNew) {
        QDir().mkpath(QFileInfo(album->file).path());
        const Album like = setting.catalogue().album(setting.albumKey()).value_or(document.level().album);
        if (!succeeded(&editor, writeSource(album->file, {albumFile(setting, album->key, like)})))
            return;
    }
    Editor* other = editor.host().openFile(album->file);
    auto* albums = other ? qobject_cast<CollectionDocument*>(&other->document()) : nullptr;
    const QString title = document.collection().credit("title");
    if (albums && applyOrTell(other, *albums, Tr::tr("Add Collection"),
                              listCollection(albums->setting(), album->key, path,
                                             title.isEmpty() ? QFileInfo(path).baseName() : title)))
        editor.host().tell(Tr::tr("Listed in “%1”. Save this tab to keep that.").arg(album->key));
}

} // namespace triptych::colorban
