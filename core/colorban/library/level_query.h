#pragma once

#include "core/colorban/library/survey.h"

namespace triptych::colorban {

/// What a list of levels is sorted by.
enum class SortKey { FileOrder, Title, Author, Size, Boxes, Solved, Moves, Pushes };

/// The least and the most that a figure may be. 0 stands for no bound.
struct Bounds {
    int least = 0;
    int most = 0;

    /// Says whether the figure is within the bounds. One that is not known is so only if there are none.
    bool admit(std::optional<int> figure) const;
    bool operator==(const Bounds&) const = default;
};

/// Which levels a list shows. A default one lets all through.
struct LevelFilter {
    QString title;  ///< a part of it, in any letter case
    QString author; ///< likewise
    std::optional<bool> solved;
    Bounds width;
    Bounds height;
    Bounds boxes;
    Bounds moves;
    Bounds pushes;
    bool operator==(const LevelFilter&) const = default;
};

/// Which levels a list shows, and in which order.
struct LevelQuery {
    /// Each must be the level's number, or occur in its title, key or author.
    QStringList words;
    LevelFilter filter;
    SortKey sortKey = SortKey::FileOrder;
    bool descending = false;
    bool operator==(const LevelQuery&) const = default;
};

/// Returns the map's own author, or else the collection's.
QString authorOf(const Collection& collection, int index);

/// Returns the indexes of the maps that the query lets through, in its order. Equals keep the order of the file, and
/// maps that lack the value come last. Numbers in titles sort by their value. Size sorts by area.
std::vector<int> listLevels(const Collection& collection, const Survey& survey, const LevelQuery& query);

/// Returns the order of all `count` maps in which the listed ones follow the list, in the places that they had among
/// them, and the others stay where they are.
std::vector<int> orderOfList(const std::vector<int>& listed, int count);

} // namespace triptych::colorban
