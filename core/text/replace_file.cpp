#include "core/text/replace_file.h"

#include "core/text/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryFile>
#include <filesystem>

namespace triptych {
namespace {

Result<> writeAll(QFileDevice& file, QByteArrayView bytes) {
    // On a full disk a write is cut short with no error; only the next one tells the cause.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return failure(file.errorString());
        bytes = bytes.sliced(written);
    }
    return file.flush() ? Result<>() : failure(file.errorString());
}

Result<> overwrite(QFile& file, QByteArrayView bytes) {
    if (!file.seek(0))
        return failure(file.errorString());
    if (Result<> written = writeAll(file, bytes); !written)
        return written;
    return file.resize(bytes.size()) ? Result<>() : failure(file.errorString());
}

Result<> replaceInPlace(const QFileInfo& target, QByteArrayView bytes) {
    QFile file(target.filePath());
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return failure(file.errorString());
    const QByteArray old = file.readAll();
    if (old.size() != file.size())
        return failure(file.errorString());

    const QDir folder = QFileInfo(target.path()).isWritable() ? target.dir() : QDir::temp();
    QTemporaryFile spare(folder.filePath("triptych-spare-XXXXXX"));
    // Asking for its name gives it one on the disk, where it outlives a crash in the middle of the write.
    const QString sparePath = spare.open() ? spare.fileName() : QString();
    if (Result<> kept = sparePath.isEmpty() ? failure(spare.errorString()) : writeAll(spare, old); !kept)
        return kept;

    Result<> written = overwrite(file, bytes);
    if (written || overwrite(file, old))
        return written;
    spare.setAutoRemove(false);
    return failure(Tr::tr("%1. What it held is kept in %2.").arg(written.error(), QDir::toNativeSeparators(sparePath)));
}

} // namespace

Result<> replaceFile(const QString& path, QByteArrayView bytes) {
    const QFileInfo target(path);
    const bool mayOverwrite = target.isFile() && target.isWritable();
    std::error_code fault;
    if (mayOverwrite && std::filesystem::hard_link_count(target.filesystemFilePath(), fault) > 1 && !fault)
        return replaceInPlace(target, bytes);

    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        if (Result<> written = writeAll(file, bytes); !written)
            return written;
        if (file.commit())
            return {};
    }
    return mayOverwrite ? replaceInPlace(target, bytes) : failure(file.errorString());
}

} // namespace triptych
