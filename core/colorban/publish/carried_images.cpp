#include "core/colorban/publish/carried_images.h"

#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/dress_edits.h"
#include "core/colorban/authoring/image_lines.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDir>

namespace triptych::colorban {
namespace {

/// The images and skins under the root that the file itself names, as opposed to those of the player's own albums.
QStringList namedFromRoot(const CollectionSnapshot& maps) {
    QStringList names;
    const auto collect = [&](const Dress& dress) {
        for (auto field = dress.fields.begin(); field != dress.fields.end(); ++field) {
            const Catalogue& catalogue = maps.catalogue();
            const bool own = field->origin == Origin::Map || isOwn(maps, catalogue.albumDefinition(field->source)) ||
                             isOwn(maps, catalogue.gameDefinition(field->source));
            if (own && field.key() == dress_field::kSkin)
                names << "def/skins/" + field->text;
            else if (own && isImageField(field.key()))
                names << dress.background(field.key()).path;
        }
    };
    for (const QString& key : usedAlbums(maps)) {
        if (const std::optional<Album> album = maps.catalogue().album(key))
            std::ranges::for_each(albumDressList(maps.catalogue(), *album).dresses, collect);
    }
    for (int index = 0; index < maps.collection().size(); ++index) {
        if (!maps.collection().map(index).dresses.empty())
            std::ranges::for_each(dressListOf(maps, {index, maps.level(index).album}).dresses, collect);
    }
    names.removeIf([](const QString& name) { return name.isEmpty() || name.startsWith("//") || isUrl(name); });
    return names;
}

} // namespace

QString CarriedImages::report() const {
    QStringList sentences;
    if (!copies.paths().isEmpty())
        sentences << Tr::tr("Copied beside it: %1.").arg(copies.paths().join(", "));
    if (!leftBehind.isEmpty())
        sentences << Tr::tr("Not copied: %1. Publish takes a collection to the game with all its images.")
                         .arg(leftBehind.join(", "));
    return sentences.join(' ');
}

CarriedImages carryImages(const CollectionSnapshot& maps, const QString& to, bool keepText) {
    const QString root = findRoot(to);
    const QString folder = QFileInfo(to).absolutePath();
    const QString fromRoot = root.isEmpty() ? QString() : QDir(root).relativeFilePath(QFileInfo(to).absoluteFilePath());
    // In a collection that an album lists, the player does not look for `//` images beside the file.
    const QString prefix = canBeListed(fromRoot) && !keepText ? QFileInfo(fromRoot).path() + '/' : QString("//");
    const bool keepsRoot = !root.isEmpty() && !maps.root().isEmpty() && fileIdentity(root) == fileIdentity(maps.root());
    CarriedImages carried{NewFiles(folder)};
    const auto copy = [&](const QString& name) {
        const Result<QByteArray> bytes = readImageBytes(pictureFile(name, maps.root(), maps.path()));
        const QString given = name.startsWith("//") ? name.sliced(2) : name;
        QString path = QDir::cleanPath(given);
        if (given == name || path.startsWith("../") || path.startsWith('/'))
            path = QFileInfo(path).fileName();
        if (bytes && (!keepText || ("//" + path == name && carried.copies.isFreeFor(path, *bytes))))
            return QString(prefix + carried.copies.add(path, *bytes));
        carried.leftBehind << given;
        return name;
    };
    QHash<QString, QString> newNames;
    for (int index = 0; index < maps.collection().size(); ++index) {
        for (const ImageLine& line : imageLinesOf(maps.collection().map(index))) {
            if (!line.file.startsWith("//") && (keepsRoot || !line.file.contains('/') || isUrl(line.file)))
                continue;
            if (!newNames.contains(line.file))
                newNames.insert(line.file, copy(line.file));
            if (newNames[line.file] != line.file)
                append(carried.edits, maps.collection().placed(index, Edits{line.naming(newNames[line.file])}));
        }
    }
    for (const QString& name : keepsRoot ? QStringList() : namedFromRoot(maps)) {
        if (!newNames.contains(name))
            carried.leftBehind << name;
    }
    carried.leftBehind.removeDuplicates();
    return carried;
}

Result<> ExportedFile::write(const QString& path) const {
    return images.copies.write().and_then([&] { return writeBytes(path, text.bytes); });
}

Result<ExportedFile> exportToFile(const CollectionSnapshot& snapshot, const std::vector<int>& indexes,
                                  ExportFormat format, const QString& path) {
    const Result<Exported> exported = exportMaps(snapshot, indexes, format);
    if (!exported || format != ExportFormat::Gamion || indexes.empty())
        return exported.map([](const Exported& text) { return ExportedFile{text}; });
    EditSequence sequence(CollectionSnapshot(Collection(Text(exported->bytes)), snapshot.path(), snapshot.files(),
                                             {snapshot.albumKey(), snapshot.root()}));
    settleEnvelope(sequence);
    ExportedFile file{*exported, carryImages(sequence.snapshot(), path)};
    file.text.bytes = sequence.collection().text().edited(file.images.edits).bytes();
    return file;
}

} // namespace triptych::colorban
