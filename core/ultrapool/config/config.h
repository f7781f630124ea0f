#pragma once

#include "core/text/files.h"
#include "core/text/format.h"

#include <memory>
#include <optional>

namespace triptych::ultrapool {

inline const QString kPlayerKeyword = "player";
inline const QString kMapKeyword = "map";
inline const QString kConfigName = "config";

/// One of the files that follow a keyword.
struct Slot {
    QString label;
    bool isImage = false;
    QString suffix; ///< what a new config adds to the keyword to name the file
};

/// The keywords whose meaning is known, `map` apart, in the order of a new config.
QStringList skinKeywords();
/// Empty for `map`, and for a keyword that is not known.
std::vector<Slot> slotsOf(const QString& keyword);

struct Word {
    QString text;
    Span span;
};

struct Entry {
    Word keyword;
    std::vector<Word> files;

    qsizetype end() const { return (files.empty() ? keyword : files.back()).span.end; }
};

/// The game's skin, and its list of tables.
struct Config {
    Text text;
    std::vector<Word> strays; ///< file names before the first keyword
    std::vector<Entry> entries;

    /// The `nth` entry with this keyword, from 0; null if there is none.
    const Entry* find(const QString& keyword, int nth = 0) const;
    int playerCount() const;
    std::vector<Word> tables() const;
};

using SharedConfig = std::shared_ptr<const Config>;

SharedConfig parseConfig(const Text& text);
Format configFormat();

/// Where the config of a table would be. Empty for an untitled table.
QString configPathBeside(const QString& tablePath);
/// Null if there is none.
SharedConfig configBeside(const Files& files, const QString& tablePath);
/// The file that a name in a config leads to, in any letter case and with either slash. Empty if it is missing.
QString resolveName(const Files& files, const QString& folder, const QString& name);

} // namespace triptych::ultrapool
