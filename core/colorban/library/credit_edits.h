#pragma once

#include "core/colorban/gamion/collection.h"

namespace triptych::colorban {

/// How titles are numbered. In the pattern, `#` stands for the number, `###` for the number with at least three digits,
/// and `*` for the old title without its number.
struct Numbering {
    QString pattern;
    int first = 1;

    /// Returns the new title of the map that is `nth` among the numbered ones, from 0.
    QString titleOf(int nth, const QString& oldTitle) const;
};

/// Returns the pattern that all of those maps' titles follow, such as "Level #". If they have names of their own, it
/// is one that keeps the names.
QString patternOfTitles(const Collection& collection, const std::vector<int>& indexes);

/// Gives those maps their numbered titles, in the order of `indexes`.
Edits renumberTitles(const Collection& collection, const std::vector<int>& indexes, const Numbering& numbering);
/// Gives each of those maps that author. An empty one removes the maps' own.
Edits setAuthors(const Collection& collection, const std::vector<int>& indexes, const QString& author);

} // namespace triptych::colorban
