#pragma once

#include "core/text/files.h"
#include "core/text/format.h"

#include <memory>
#include <optional>

namespace triptych::ultrapool {

inline const QString kPlayerKeyword = "player";
inline const QString kMapKeyword = "map";
inline const QString kConfigName = "config";

/// What one of the files after a keyword is for, such as its image or its sound.
struct FileRole {
    QString label;
    bool isImage = false;
    QString suffix; ///< what a new config adds to the keyword to name the file
};

/// Returns the keywords whose meaning is known, apart from `map`, in the order of a new config.
QStringList skinKeywords();
/// Returns the files that a keyword takes, in order. There are none for `map` or an unknown keyword.
std::vector<FileRole> fileRolesOf(const QString& keyword);

/// A keyword or a file name, and where it stands in the text.
struct Word {
    QString text;
    Span span;
};

/// A keyword and the file names that follow it.
struct Entry {
    Word keyword;
    std::vector<Word> files;

    qsizetype end() const { return (files.empty() ? keyword : files.back()).span.end; }
};

/// The game's skin, and its list of tables.
struct Config {
    Text text;
    std::vector<Word> filesBeforeKeywords; ///< file names before the first keyword
    std::vector<Entry> entries;

    /// Returns the `nth` entry with this keyword, counted from 0, or null if there is none.
    const Entry* find(const QString& keyword, int nth = 0) const;
    /// Returns the number of `player` entries.
    int playerCount() const;
    /// Returns the file names after `map`.
    std::vector<Word> tables() const;
};

using SharedConfig = std::shared_ptr<const Config>;

/// Reads a config. It never fails, because any word is a keyword or a file name.
SharedConfig parseConfig(const Text& text);
/// Returns the description by which a config is recognised.
Format configFormat();

/// Returns where a table's config would be, or an empty path for an untitled table.
QString configPathBeside(const QString& tablePath);
/// Reads the config beside a table. It returns null if there is none, or if that file is another program's.
SharedConfig configBeside(const Files& files, const QString& tablePath);
/// Returns the path of the file that a name in a config leads to, in any letter case and with either slash. The path is
/// empty if the file is missing.
QString resolveName(const Files& files, const QString& folder, const QString& name);

} // namespace triptych::ultrapool
