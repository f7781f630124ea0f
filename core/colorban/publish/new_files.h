#pragma once

#include "core/text/result.h"

#include <QMap>

namespace triptych::colorban {

/// Files that are about to be written into a folder. Nothing touches the disk before `write`.
class NewFiles {
public:
    NewFiles() = default;
    explicit NewFiles(QString folder) : m_folder(std::move(folder)) {}

    /// Says whether the path is unused, or holds these very bytes. Paths count from the folder.
    bool isFreeFor(const QString& path, const QByteArray& bytes) const;
    /// Adds a file, and gives its path. If another file has that path, this one gets a number after its name.
    QString add(const QString& path, const QByteArray& bytes);
    /// Adds a file that takes the place of any other at that path.
    void replace(const QString& path, const QByteArray& bytes);

    const QString& folder() const { return m_folder; }
    /// Returns the paths in the order of writing, less those that the folder holds already with the same bytes.
    const QStringList& paths() const { return m_paths; }
    /// Writes the files into the folder, or into `elsewhere` if that is given, and makes the folders that they need.
    Result<> write(const QString& elsewhere = {}) const;

private:
    QString m_folder;
    QStringList m_paths;
    QMap<QString, QByteArray> m_bytes;
};

/// Reads an image that a level names. It fails on any other kind of file, which must never be copied along.
Result<QByteArray> readImageBytes(const QString& file);
/// Makes a name that means the same in a directive, in an address and on any disk.
QString portableName(QString name);

} // namespace triptych::colorban
