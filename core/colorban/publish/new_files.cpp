#include "core/colorban/publish/new_files.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDir>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace triptych::colorban {

bool NewFiles::isFreeFor(const QString& path, const QByteArray& bytes) const {
    if (m_bytes.contains(path))
        return m_bytes[path] == bytes;
    const QFileInfo file(m_folder + '/' + path);
    return (!file.exists() && !file.isSymLink()) || readBytes(file.filePath()) == bytes;
}

QString NewFiles::add(const QString& path, const QByteArray& bytes) {
    const QString suffix = QFileInfo(path).suffix();
    const qsizetype endOfStem = path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1);
    QString free = path;
    for (int number = 2; !isFreeFor(free, bytes); ++number)
        free = QString(path).insert(endOfStem, '_' + QString::number(number));
    replace(free, bytes);
    return free;
}

void NewFiles::replace(const QString& path, const QByteArray& bytes) {
    if (!m_bytes.contains(path) && readBytes(m_folder + '/' + path) != bytes)
        m_paths << path;
    m_bytes.insert(path, bytes);
}

Result<> NewFiles::write(const QString& elsewhere) const {
    for (const QString& path : m_paths) {
        const QString file = (elsewhere.isEmpty() ? m_folder : elsewhere) + '/' + path;
        QDir().mkpath(QFileInfo(file).path());
        if (Result<> written = writeBytes(file, m_bytes[path]); !written)
            return written;
    }
    return {};
}

Result<QByteArray> readImageBytes(const QString& file) {
    return readBytes(file).and_then([&](const QByteArray& bytes) -> Result<QByteArray> {
        if (!QMimeDatabase().mimeTypeForFileNameAndData(file, bytes).name().startsWith("image/"))
            return failure(Tr::tr("%1 is no image.").arg(QDir::toNativeSeparators(file)));
        return bytes;
    });
}

QString portableName(QString name) {
    static const QRegularExpression others(R"([^\p{L}\p{N}_.-]|^\.)");
    return name.isEmpty() ? "_" : name.replace(others, "_");
}

} // namespace triptych::colorban
