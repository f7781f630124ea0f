#include "editor/colorban/render/image_import.h"

#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/publish/new_files.h"
#include "core/text/file_io.h"
#include "editor/render/image_file.h"

#include <QDir>

namespace triptych::colorban {
namespace {

/// The file's path from the folder. It is empty if the file is not in or below the folder.
QString pathWithin(const QString& folder, const QString& file) {
    const QString path = QDir(fileIdentity(folder)).relativeFilePath(fileIdentity(file));
    return folder.isEmpty() || path.startsWith("../") || QDir::isAbsolutePath(path) ? QString() : path;
}

/// The file's name in lower case, with Sokoban's words turned into Colorban's.
QString subjectOfFile(const QString& file) {
    static const QHash<QString, QString> synonyms{
        {"player", "hero"}, {"crate", "box"}, {"goal", "target"}, {"floor", "ground"}};
    const QString name = QFileInfo(file).completeBaseName().toLower();
    return synonyms.value(name, name);
}

} // namespace

bool liesOutsideRoot(const CollectionSnapshot& snapshot, const QString& image) {
    // A name with no slash would be looked for in the skin.
    return !pathWithin(snapshot.root(), image).contains('/');
}

Result<QString> adoptImage(const CollectionSnapshot& snapshot, const QString& image) {
    if (const Result<QImage> readable = readImage(image); !readable)
        return failure(readable.error());
    if (!liesOutsideRoot(snapshot, image))
        return pathWithin(snapshot.root(), image);
    // A name from the root works for the original player whether or not an album lists the collection.
    const QString fromRoot = pathFromRoot(snapshot);
    const QString prefix = fromRoot.contains('/') ? QFileInfo(fromRoot).path() + '/' : QString("//");
    NewFiles beside(QFileInfo(snapshot.path()).path());
    const QString inside = pathWithin(beside.folder(), image);
    return readBytes(image).and_then([&](const QByteArray& bytes) {
        const QString name = beside.add(inside.isEmpty() ? portableName(QFileInfo(image).fileName()) : inside, bytes);
        return beside.write().map([&] { return QString(prefix + name); });
    });
}

QMap<QString, QString> imagesByField(const CollectionSnapshot& snapshot, const QStringList& files) {
    QHash<QString, QString> bySubject;
    for (const QString& file : files)
        bySubject.insert(subjectOfFile(file), file);
    std::array<bool, kBreeds> used{};
    used[kBlackGround.index()] = true;
    for (int map = 0; map < snapshot.collection().size(); ++map) {
        const Board board = snapshot.level(map).board;
        for (const Cell cell : board.cells.cells()) {
            for (const Breed piece : cell.pieces())
                used[piece.index()] = true;
        }
    }
    QMap<QString, QString> images;
    for (int index = 0; index < kBreeds; ++index) {
        const QString breed = Breed::fromIndex(index).name();
        const QString file =
            bySubject.value(breed, used[index] ? bySubject.value(breed.section('_', 0, 0)) : QString());
        if (!file.isEmpty())
            images.insert(dress_field::kImagePrefix + breed, file);
    }
    if (bySubject.contains("background"))
        images.insert(dress_field::kBoardImage, bySubject["background"]);
    return images;
}

} // namespace triptych::colorban
