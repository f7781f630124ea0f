#include "editor/colorban/render/image_import.h"

#include "core/colorban/authoring/dress_edits.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/render/image_file.h"

#include <QDir>

namespace triptych::colorban {
namespace {

/// Empty if the file is not in or below the folder.
QString pathWithin(const QString& folder, const QString& file) {
    const QString path = QDir(fileIdentity(folder)).relativeFilePath(fileIdentity(file));
    return folder.isEmpty() || path.startsWith("../") || QDir::isAbsolutePath(path) ? QString() : path;
}

/// The names, as `//NAME`, that the maps' dresses give to files beside the collection. Each is listed once.
QStringList namesBeside(const Collection& maps) {
    QStringList names;
    for (int index = 0; index < maps.size(); ++index) {
        for (const MapDress& dress : maps.map(index).dresses) {
            for (const KeyValue& field : dress.keyValues)
                names << (field.key == "image" ? field.value.section('=', 1).trimmed() : field.value);
        }
    }
    names.removeIf([](const QString& name) { return !name.startsWith("//"); });
    names.removeDuplicates();
    return names;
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
    const QDir folder = QFileInfo(snapshot.path()).dir();
    if (const QString near = pathWithin(folder.path(), image); !near.isEmpty())
        return QString("//" + near);
    return readBytes(image).and_then([&](const QByteArray& bytes) {
        const QFileInfo original(image);
        QString name = original.fileName();
        for (int number = 2; folder.exists(name) && readBytes(folder.filePath(name)) != bytes; ++number)
            name = original.completeBaseName() + '_' + QString::number(number) + '.' + original.suffix();
        return writeBytes(folder.filePath(name), bytes).map([&] { return QString("//" + name); });
    });
}

Result<> copyImagesBeside(const Collection& maps, const QString& from, const QString& to) {
    const QString folder = QFileInfo(to).path();
    QDir().mkpath(folder);
    QStringList clashes;
    for (const QString& name : namesBeside(maps)) {
        const QString image = pictureFile(name, {}, from);
        const QString copy = pictureFile(name, {}, to);
        if (image.isEmpty() || !copy.startsWith(folder + '/') || !readImage(image))
            continue;
        if (QFileInfo::exists(copy)) {
            if (readBytes(copy) != readBytes(image))
                clashes << name.mid(2);
            continue;
        }
        QDir().mkpath(QFileInfo(copy).path());
        if (Result<> copied = readBytes(image).and_then([&](const auto& bytes) { return writeBytes(copy, bytes); });
            !copied)
            return copied;
    }
    if (clashes.isEmpty())
        return {};
    return failure(Tr::tr("These images were not copied, because %1 has other images of the same names: %2.")
                       .arg(QDir::toNativeSeparators(folder), clashes.join(", ")));
}

} // namespace triptych::colorban
