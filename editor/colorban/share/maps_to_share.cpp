#include "editor/colorban/share/maps_to_share.h"

#include "core/colorban/authoring/dress_edits.h"
#include "core/colorban/gamion/moves.h"
#include "core/colorban/solver/store/judge.h"

namespace triptych::colorban {

Look MapsToShare::lookOf(int index) const {
    const DressList list = dressListOf(snapshot, {index, snapshot.level(index).album});
    const int chosen = list.indexOf(dress);
    return {imageSource, chosen < 0 ? list.shown() : list.dresses[chosen]};
}

std::optional<std::vector<Move>> MapsToShare::solutionOf(int index, const Level& level) const {
    const QByteArrayList stored = storedMoves(snapshot, index);
    const int best = level.fault().isEmpty() ? bestWinner(level.board, level.game, stored) : -1;
    if (best < 0)
        return std::nullopt;
    return readMoves(stored[best], moversOf(level.board), true).moves;
}

bool comesWithGame(const Catalogue& catalogue, const DressValue& value) {
    return value.origin == Origin::Base ||
           (value.origin == Origin::Game && catalogue.gameDefinition(value.source).builtIn) ||
           (value.origin == Origin::Album && catalogue.albumDefinition(value.source).builtIn);
}

bool comesWithGame(const Catalogue& catalogue, const Picture& picture) {
    return comesWithGame(catalogue, picture.cause) || picture.path.startsWith("def/skins/default/");
}

} // namespace triptych::colorban
