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

} // namespace

bool liesOutsideRoot(const Setting& setting, const QString& image) {
    // A name with no slash would be looked for in the skin.
    return !pathWithin(setting.root(), image).contains('/');
}

Result<QString> adoptImage(const Setting& setting, const QString& image) {
    if (const Result<QImage> readable = readImage(image); !readable)
        return failure(readable.error());
    if (!liesOutsideRoot(setting, image))
        return pathWithin(setting.root(), image);
    const QDir folder = QFileInfo(setting.path()).dir();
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

Result<> copyWithImages(const Setting& setting, const Source& source, const QString& path) {
    if (QFileInfo::exists(path))
        return failure(Tr::tr("%1 is there already. Choose another name.").arg(QDir::toNativeSeparators(path)));
    const QString folder = QFileInfo(path).path();
    QDir().mkpath(folder);
    for (int index = 0; index < setting.collection().size(); ++index) {
        for (const MapDress& dress : setting.collection().map(index).dresses) {
            for (const Field& field : dress.fields) {
                const QString name = field.key == "image" ? field.value.section('=', 1).trimmed() : field.value;
                const QString from = name.startsWith("//") ? pictureFile(name, {}, setting.path()) : QString();
                const QString to = pictureFile(name, {}, path);
                if (from.isEmpty() || !QFileInfo::exists(from) || QFileInfo::exists(to) || !to.startsWith(folder + '/'))
                    continue;
                QDir().mkpath(QFileInfo(to).path());
                if (Result<> copied =
                        readBytes(from).and_then([&](const auto& bytes) { return writeBytes(to, bytes); });
                    !copied)
                    return copied;
            }
        }
    }
    return writeSource(path, source);
}

} // namespace triptych::colorban
