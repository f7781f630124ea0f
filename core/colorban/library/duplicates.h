#pragma once

#include "core/colorban/library/survey.h"

namespace triptych::colorban {

/// One file's levels, as far as the search for duplicates must know them.
struct IndexedFile {
    struct Entry {
        LevelIdentity identity;
        QString title;
    };

    QString path;
    QString name;  ///< the collection's title, or else the file's name without its ending
    QString stamp; ///< changes whenever the file does; empty if it was read from an open document
    std::vector<Entry> levels;
};
using LevelIndex = std::vector<std::shared_ptr<const IndexedFile>>;

/// Works out the identity of each map. After a stop, the result is partial.
IndexedFile indexedFile(const CollectionSnapshot& snapshot, const std::stop_token& stop = {});

/// Of a project's folder, at most this many files are searched for duplicates.
inline constexpr int kMostIndexedFiles = 5000;

/// Indexes the collections in a folder and below it, in the order of their paths, but for the file `except`. Open
/// documents count as they are shown. What `earlier` knows of a file that has not changed is not read again.
LevelIndex indexFolder(const QString& folder, const QString& except, const Files& files, const LevelIndex& earlier = {},
                       const std::stop_token& stop = {});

/// A level in an index.
struct LevelPlace {
    int file = 0;
    int map = 0;
    bool operator==(const LevelPlace&) const = default;
};
using DuplicateGroup = std::vector<LevelPlace>;

/// Returns each set of two or more levels that play the same. The levels of a group, and the groups by their first
/// levels, are in the order of the index.
std::vector<DuplicateGroup> duplicateGroups(const LevelIndex& index);

/// Says in a word or two how one copy of a level differs from another: "turned", "mirrored", or "with the player
/// elsewhere". It is empty if at most the decoration differs.
QString differenceText(const LevelIdentity& one, const LevelIdentity& other);

/// Returns a sentence such as "This is Microban 12, turned.", if the level is a duplicate of a map of the survey other
/// than `own`, or else of one in the index. Otherwise it is empty.
QString duplicateNote(const LevelIdentity& level, int own, const Survey& survey, const LevelIndex& others);

} // namespace triptych::colorban
