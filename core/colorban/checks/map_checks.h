#pragma once

#include "core/colorban/dress/dress_list.h"
#include "core/colorban/gamion/board_reader.h"
#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/rules/words.h"

#include <stop_token>

namespace triptych::colorban {

/// What the checks of one map look at. Their problems count from the map's start; their fixes do too.
struct Examined {
    const CollectionSnapshot& snapshot;
    int index;
    const Map& map;
    Level level;
    WrittenBoard written; ///< empty for a borrowed board
    Words words;

    /// Turns a change to the collection into a fix, to be worked out only if it is chosen.
    Fix fix(const QString& label, const std::function<Edits(const Collection&, int)>& change) const;
};

/// Returns the problems of the pieces and the walls.
Problems checkBoard(const Examined& examined);
/// Replays each playpath, and reports those that stop or do not keep their claim.
Problems checkPlaypaths(const Examined& examined, const std::stop_token& stop);

/// Remembers the albums' dresses and the images that it has seen, so that a file's maps share them.
class DressChecker {
public:
    /// Returns the problems of the map's dresses, and the traps that its notes hold for the original player.
    Problems check(const Examined& examined);

private:
    std::optional<Problem> checkPicture(const Examined& examined, const Picture& picture);

    QHash<QString, DressList> m_albums;
    QHash<QString, bool> m_found;
    std::optional<bool> m_listed; ///< whether an album lists the file, once that is known
};

} // namespace triptych::colorban
