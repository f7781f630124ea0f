#include "core/text/files.h"

#include "core/text/file_io.h"

#include <QDir>

namespace triptych {

Result<Text> Files::read(const QString& path, qint64 limit) const {
    if (isOpen(path))
        return m_open.value(fileIdentity(path));
    return readSource(path, limit).map([](const Source& source) { return source.text; });
}

bool Files::exists(const QString& path) const {
    return QFileInfo(path).isFile() || isOpen(path);
}

bool Files::isOpen(const QString& path) const {
    return !m_open.isEmpty() && m_open.contains(fileIdentity(path));
}

void Files::setOpenText(const QString& path, const Text& text) {
    m_open.insert(fileIdentity(path), text);
}

void Files::forget(const QString& path) {
    m_open.remove(fileIdentity(path));
}

QString findIgnoringCase(const Files& files, const QString& folder, const QString& name) {
    const QFileInfo wanted(QDir(folder), name);
    if (files.exists(wanted.filePath()))
        return wanted.filePath();
    const QDir parent = wanted.dir();
    for (const QString& candidate : parent.entryList(QDir::Files, QDir::Name)) {
        if (candidate.compare(wanted.fileName(), Qt::CaseInsensitive) == 0)
            return parent.filePath(candidate);
    }
    return {};
}

} // namespace triptych
