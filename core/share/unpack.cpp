#include "core/share/unpack.h"

#include "core/share/limits.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDir>

namespace triptych {
namespace {

/// Formats are told by their first lines, so this much of a file is enough.
constexpr qsizetype kBytesRecognised = 1 << 16;

QString topmostLevel(const Archive& archive, const std::vector<Format>& formats) {
    QStringList paths = archive.files.keys();
    std::ranges::stable_sort(paths, {}, [](const QString& path) { return path.count('/'); });
    for (const QString& path : std::as_const(paths)) {
        const QString name = QFileInfo(path).fileName();
        const Text start(archive.files[path].left(kBytesRecognised));
        if (std::ranges::any_of(formats, [&](const Format& format) {
                return QDir::match(format.patterns, name) && format.recognise(name, start) > Likeness::Fallback;
            }))
            return path;
    }
    return {};
}

Result<QDir> emptyFolder(const QDir& folder, const QString& name) {
    if (folder.exists() && folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
        return folder;
    QString unused = name;
    for (int number = 2; folder.exists(unused); ++number)
        unused = name + ' ' + QString::number(number);
    if (!folder.mkdir(unused))
        return failure(Tr::tr("Cannot make the folder %1.").arg(QDir::toNativeSeparators(folder.filePath(unused))));
    return QDir(folder.filePath(unused));
}

Result<> writeFiles(const Archive& archive, const QDir& folder) {
    for (const auto& [name, bytes] : archive.files.asKeyValueRange()) {
        const QFileInfo file(folder.path() + '/' + name);
        if (!QDir().mkpath(file.path()))
            return failure(Tr::tr("Cannot make the folder %1.").arg(QDir::toNativeSeparators(file.path())));
        // On a disk that ignores letter case, two entries may name one file.
        if (file.exists())
            return failure(Tr::tr("The entry “%1” is there twice.").arg(name));
        if (Result<> written = writeBytes(file.filePath(), bytes); !written)
            return written;
    }
    return {};
}

/// Takes away what `writeFiles` may have written, and nothing else.
void removeFiles(const Archive& archive, const QDir& folder) {
    for (const QString& name : archive.files.keys()) {
        QFile::remove(folder.path() + '/' + name);
        for (QString above = name.section('/', 0, -2); !above.isEmpty(); above = above.section('/', 0, -2))
            folder.rmdir("./" + above);
    }
}

} // namespace

bool isZipFile(const QString& path) {
    QFile file(path);
    return path.endsWith(".zip", Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(4) == "PK\3\4");
}

Result<Archive> readSharedZip(const QString& path, const std::vector<Format>& formats) {
    const Result<QByteArray> bytes = readBytes(path, limits::kZipBytes);
    if (!bytes)
        return failure(bytes.error());
    Result<Archive> archive = readZip(*bytes);
    if (archive && archive->mainFile.isEmpty())
        archive->mainFile = topmostLevel(*archive, formats);
    if (archive && !archive->mainFile.isEmpty())
        return archive;
    return failure(Tr::tr("%1 was not unpacked. %2")
                       .arg(QFileInfo(path).fileName(), archive ? Tr::tr("It holds no level.") : archive.error()));
}

Result<QString> unpack(const Archive& archive, const QString& folder, const QString& name) {
    const Result<QDir> target = emptyFolder(folder, name.isEmpty() ? "levels" : name);
    if (!target)
        return failure(target.error());
    if (const Result<> written = writeFiles(archive, *target); !written) {
        removeFiles(archive, *target);
        if (*target != QDir(folder))
            QDir().rmdir(target->path());
        return failure(written.error());
    }
    return target->path() + '/' + archive.mainFile;
}

} // namespace triptych
