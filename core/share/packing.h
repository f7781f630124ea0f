#pragma once

#include "core/project/references.h"
#include "core/share/zip.h"

#include <QSet>

namespace triptych {

/// The files that go into a level's zip, as they are gathered. Each keeps its place below one folder.
class Packing {
public:
    /// `top` is the folder that the top of the zip stands for.
    Packing(const QString& top, Files files);

    /// Adds a level and the files that it names. One that lies outside the top folder is put beside the level, and
    /// the level's copy names it there. The first level that is added is the zip's main file.
    void addLevel(const LevelFile& level, const References& references);
    /// Adds a file in its place. If it is not there, or lies outside the top folder, it is noted as missing.
    void addFile(const QString& path, const QString& nameIfMissing);
    /// Adds bytes under this path in the zip, or with a number in it if that is taken. Returns the path that they got.
    QString addBytes(const QString& wanted, const QByteArray& bytes);
    void noteMissing(const QString& name);

    /// Returns whether the file has been added.
    bool has(const QString& path) const;
    /// Returns the files, or why one of them could not be read.
    Result<Archive> archive() const;
    /// Returns the names of the files that are needed and were not found.
    const QStringList& missing() const { return m_missing; }
    /// Returns the paths of the files that were taken from outside the top folder, which the user should know of.
    const QStringList& fromOutside() const { return m_fromOutside; }

private:
    QString placeOf(const QString& path) const;
    QString take(const QString& path, const QString& wanted);

    QString m_top;
    Files m_files;
    Archive m_archive;
    QHash<QString, QString> m_places; ///< The path in the zip, by the path on the disk.
    QSet<QString> m_taken;            ///< The paths in the zip, in lower case, since some disks ignore case.
    qint64 m_bytes = 0;
    QStringList m_missing;
    QStringList m_fromOutside;
    QString m_fault;
};

/// Packs a level with the files that it names, with its own folder as the top of the zip.
Packing packWithReferences(const LevelFile& level, const References& references);

} // namespace triptych
