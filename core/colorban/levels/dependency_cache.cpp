#include "core/colorban/levels/dependency_cache.h"

#include "core/text/file_io.h"

#include <QDir>

namespace triptych::colorban {

QString findRoot(const QString& path) {
    if (path.isEmpty())
        return {};
    for (QString folder = QDir::cleanPath(QFileInfo(path).absolutePath());; folder = QFileInfo(folder).path()) {
        if (QFileInfo(folder + "/def/albums").isDir() || QFileInfo(folder + "/def/skins").isDir())
            return folder;
        if (QFileInfo(folder).path() == folder)
            return {};
    }
}

Result<Collection> DependencyCache::collection(const QString& path) const {
    const std::lock_guard lock(m_mutex);
    if (!m_read.contains(path))
        m_read.insert(path, m_files.read(path).map([](const Text& text) { return Collection(text); }));
    return *m_read.constFind(path);
}

Catalogue DependencyCache::catalogue(const QString& except) const {
    Catalogue catalogue = Catalogue::builtIn();
    if (m_root.isEmpty())
        return catalogue;
    const QDir albums(m_root + "/def/albums");
    const QString own = except.isEmpty() ? QString() : fileIdentity(except);
    QFileInfoList folders = albums.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    folders.prepend(QFileInfo(albums.path()));
    for (const QFileInfo& folder : folders) {
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.txt"}, QDir::Files, QDir::Name)) {
            if (fileIdentity(file.filePath()) == own)
                continue;
            if (const Result<Collection> read = collection(file.filePath()))
                catalogue.add(read->envelope(), file.filePath());
        }
    }
    return catalogue;
}

QStringList DependencyCache::paths() const {
    const std::lock_guard lock(m_mutex);
    return m_read.keys();
}

} // namespace triptych::colorban
