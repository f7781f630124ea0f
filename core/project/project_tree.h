#pragma once

#include "core/project/project.h"

namespace triptych {

/// What the user has asked the tree to show.
struct TreeFilter {
    QString words; ///< Each of them must be in a level's title or its file's path.
    bool onlyTrouble = false;

    bool isEmpty() const { return words.trimmed().isEmpty() && !onlyTrouble; }
};

/// A folder, a file or a level in the tree.
struct TreeRow {
    QString path;
    int file = -1;  ///< Its index in the listing, or -1 for a folder.
    int level = -1; ///< Its index among the file's titles, or -1 for the file itself.
    int parent = -1;
    int place = 0; ///< Among its parent's children.
    std::vector<int> children;

    bool isFolder() const { return file < 0; }
    LevelAddress address() const { return {path, level}; }
    bool operator==(const TreeRow&) const = default;
};

/// Returns the rows that the filter lets through, of which the first is the project's folder. In each folder, folders
/// come first, and numbers in names are sorted by their value. A folder that holds only other things is left out.
std::vector<TreeRow> treeOf(const Project& project, const TreeFilter& filter);

/// Returns a level's title, or its number if it has none.
QString nameOfLevel(const ListedFile& file, int level);

} // namespace triptych
