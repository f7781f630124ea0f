#include "core/text/files.h"

#include "core/text/file_io.h"

#include <QDateTime>
#include <QDir>

namespace triptych {
namespace {

/// A folder's files by their folded names. The last listing is kept, as a level may ask for thousands of names.
const QHash<QString, QString>& namesIn(const QString& folder) {
    // A folder's time has the grain of the system's tick, so a listing that is no later than that may be stale.
    constexpr int kTickMilliseconds = 50;
    thread_local QHash<QString, QString> names;
    thread_local std::pair<QString, QDateTime> listed;
    const std::pair now(QDir(folder).absolutePath(), QFileInfo(folder).lastModified());
    if (now == listed)
        return names;
    const bool settled = qAbs(now.second.msecsTo(QDateTime::currentDateTimeUtc())) > kTickMilliseconds;
    listed = settled ? now : decltype(listed)();
    names.clear();
    for (const QString& name : QDir(folder).entryList(QDir::Files, QDir::Name | QDir::Reversed))
        names.insert(name.toCaseFolded(), name);
    return names;
}

} // namespace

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
    const QFileInfo wanted(safeToClean(QDir(folder).filePath(name)));
    if (files.exists(wanted.filePath()))
        return wanted.filePath();
    const QString found = namesIn(wanted.path()).value(wanted.fileName().toCaseFolded());
    return found.isEmpty() ? found : wanted.dir().filePath(found);
}

} // namespace triptych
