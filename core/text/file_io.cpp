#include "core/text/file_io.h"

#include "core/text/replace_file.h"
#include "core/text/tr.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace triptych {
namespace {

tl::unexpected<QString> cannotRead(const QString& path, const QString& why) {
    return failure(Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), why));
}

tl::unexpected<QString> cannotWrite(const QString& path, const QString& why) {
    return failure(Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), why));
}

} // namespace

Result<QByteArray> readBytes(const QString& path, qint64 limit) {
    // A pipe or a device could block for ever, or never end.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return cannotRead(path, info.isDir() ? Tr::tr("It is a folder.") : Tr::tr("It is not a regular file."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(path, file.errorString());
    if (file.size() > limit)
        return cannotRead(path, Tr::tr("It is larger than the limit of %1 MB.").arg(limit >> 20));
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return cannotRead(path, file.errorString());
    return bytes;
}

Result<Source> readSource(const QString& path, qint64 limit, const QByteArray& encodingName) {
    const Result<QByteArray> bytes = readBytes(path, limit);
    if (!bytes)
        return failure(bytes.error());
    Result<Source> source = decode(*bytes, encodingName);
    if (!source)
        return cannotRead(path, source.error());
    return source;
}

Result<> writeBytes(const QString& path, QByteArrayView bytes) {
    if (const QFileInfo info(path); info.exists() && !info.isFile() && !info.isDir())
        return cannotWrite(path, Tr::tr("It is not a regular file."));
    const Result<> written = replaceFile(fileIdentity(path), bytes);
    return written ? written : cannotWrite(path, written.error());
}

Result<> writeSource(const QString& path, const Source& source) {
    const Result<QByteArray> bytes = encode(source);
    if (!bytes)
        return cannotWrite(path, bytes.error());
    return writeBytes(path, *bytes);
}

QString fileStamp(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    return QString("%1 %2 %3")
        .arg(info.size())
        .arg(info.lastModified().toMSecsSinceEpoch())
        .arg(info.metadataChangeTime().toMSecsSinceEpoch());
}

} // namespace triptych
