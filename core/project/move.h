#pragma once

#include <QString>

namespace triptych {

/// A file or a folder that is to get another name or place. Both paths are absolute.
struct Move {
    QString from;
    QString to;

    /// Returns whether `path` is the file that moves, or lies in the folder that moves. Links among its folders are
    /// followed, so it may be reached by another way than `from` is.
    bool takes(const QString& path) const { return applied(path) != path; }
    /// Returns where the file or folder at `path` will be afterwards, which is `path` itself if it stays.
    QString applied(const QString& path) const;
};

/// Returns whether `path` is `folder` or lies below it. It compares the words, and does not look at the disk.
bool isWithin(const QString& path, const QString& folder);

} // namespace triptych
