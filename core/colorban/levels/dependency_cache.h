#pragma once

#include "core/colorban/albums/catalogue.h"
#include "core/colorban/gamion/collection.h"
#include "core/text/files.h"

#include <mutex>

namespace triptych::colorban {

/// Returns the folder that holds `def`, at or above the file's own, or an empty string.
QString findRoot(const QString& path);

/// The other files that a collection depends on, each read once. It is safe on any thread.
class DependencyCache {
public:
    DependencyCache(Files files, QString root) : m_files(std::move(files)), m_root(std::move(root)) {}

    const Files& files() const { return m_files; }
    const QString& root() const { return m_root; }

    /// Returns the file, parsed. It is read only the first time.
    Result<Collection> collection(const QString& path) const;
    /// Returns the built-in games and albums, with those of the root's envelopes other than the file `except`.
    Catalogue catalogue(const QString& except) const;
    /// Returns every file that was asked for so far, whether it was there or not.
    QStringList paths() const;

private:
    Files m_files;
    QString m_root;
    mutable std::mutex m_mutex;
    mutable QHash<QString, Result<Collection>> m_read;
};

} // namespace triptych::colorban
