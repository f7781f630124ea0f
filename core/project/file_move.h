#pragma once

#include <QString>
#include <vector>

namespace triptych {

/// Files and folders that are to get other names or places, all at once.
struct FileMove {
    /// Both paths are absolute.
    struct Step {
        QString from;
        QString to;
    };

    std::vector<Step> steps;

    /// Returns whether `path` is a file that moves, or lies in a folder that moves. Links among its folders are
    /// followed, so it may be reached by another way than the step's.
    bool takes(const QString& path) const { return applied(path) != path; }
    /// Returns where the file or folder at `path` will be afterwards, which is `path` itself if it stays.
    QString applied(const QString& path) const;
};

/// Returns whether `path` is `folder` or lies below it. It compares the words, and does not look at the disk.
bool isWithin(const QString& path, const QString& folder);

} // namespace triptych
