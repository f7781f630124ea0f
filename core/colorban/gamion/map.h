#pragma once

#include "core/colorban/gamion/header.h"
#include "core/colorban/gamion/outline.h"

namespace triptych::colorban {

/// The counts that `:::optpath` or `:::solpath` claims.
struct Claim {
    bool optimal = false;
    std::vector<int> counts; ///< moves, interactions, changes, as far as they are given; none if they are no numbers
    Span line;
};

/// Moves that are stored in a map's notes.
struct Playpath {
    QString title;
    QByteArray moves; ///< as written, less white space
    std::optional<Claim> claim;
    Span span;                   ///< its whole lines, with its title
    std::vector<Span> moveSpans; ///< where the moves stand in each line
    bool bare = false;           ///< written as Sokoban programs do, with no directive
    std::vector<Span> notes;     ///< the whole `Key: value` lines and comment blocks under a bare playpath

    /// Returns whether this is a game played in reverse, which keeps its number and is never replayed.
    bool isReversed() const { return moves.startsWith('['); }
};

/// A dress that a map defines with `:::dress`.
struct MapDress {
    QString key; ///< empty for the album's choice
    Line opening;
    std::vector<KeyValue> keyValues; ///< in the order written
    Span span;                       ///< its whole lines
};

/// One map's own text, parsed. Spans count from the start of `bytes`, so a map that an edit leaves alone is shared
/// between the collections before and after it. The board is read on demand: see board_reader.h.
struct Map {
    QByteArray bytes;
    MapPlacement placement;

    QString key; ///< as written, and so mostly empty; see `Collection::keyOf`
    QString title;
    std::vector<Line> rows;
    Span notes;          ///< from the end of the board, or of `:::board_end`, to `:::map_end` or the end
    bool closed = false; ///< has `:::map_end`

    std::vector<KeyValue> credits;
    std::vector<KeyValue> settings; ///< `multiplayer`, `context_akey`, and the keys of a reference
    std::vector<Playpath> playpaths;
    std::vector<MapDress> dresses;
    Problems problems; ///< all but those of the rows

    bool isPlain() const { return placement.plain; }
    bool borrowsBoard() const { return findKey(settings, "akey") != nullptr; }
    bool isMultiplayer() const { return setting("multiplayer").toInt() > 0; }
    /// Returns the map's own credit with that key, or an empty string.
    QString credit(QByteArrayView name) const { return name == "title" ? title : valueOfKey(credits, name); }
    /// Returns the value of one of `settings`, or an empty string.
    QString setting(QByteArrayView name) const { return valueOfKey(settings, name); }
    /// Returns the `:::map` line or the first row. Problems of the map as a whole are reported there.
    Span firstLine() const { return lineAt(bytes, placement.board.begin).span; }
};

/// Parses the text of one map, as `outlineOf` has cut it out. It never fails: faults go into `Map::problems`.
Map readMap(QByteArray bytes, const MapPlacement& placement, const Macros& macros);

} // namespace triptych::colorban
