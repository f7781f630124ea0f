#pragma once

#include "core/colorban/authoring/dress_edits.h"
#include "core/grid/cells.h"

namespace triptych::colorban {

/// Names the part of a collection that the author works on: a map, or else an album or a game by itself.
struct LevelChoice {
    /// The index of the map, or -1 for none.
    int map = -1;
    /// Without a map, this is the key of the album or the game. One that is unknown means the collection's album.
    QString key;
    bool isGame = false;
};

/// The part of a collection that the author works on, read and ready to be drawn on.
struct CurrentLevel {
    LevelChoice choice;
    /// An album or a game by itself gets a board that shows all the pieces.
    Level level;
    Cells cells;
    DressList dressList;

    /// Reads the chosen level, with its dresses, from the snapshot.
    static CurrentLevel read(const CollectionSnapshot& snapshot, const LevelChoice& choice);
    /// Says where changes to the rules and the dresses go.
    Site site() const { return {choice.map, level.album}; }
};

} // namespace triptych::colorban
