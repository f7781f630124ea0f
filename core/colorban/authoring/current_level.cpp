#include "core/colorban/authoring/current_level.h"

#include "core/colorban/authoring/board_rules.h"
#include "core/colorban/authoring/board_tools.h"

namespace triptych::colorban {
namespace {

Level levelWithoutMap(const CollectionSnapshot& snapshot, const LevelChoice& choice) {
    const Catalogue& catalogue = snapshot.catalogue();
    const QString& key = choice.key;
    const Album usual = catalogue.album(snapshot.albumKey()).value_or(Album{kDefaultAlbum, {}, kDefaultAlbum});
    const bool isGame = choice.isGame && catalogue.gameKeys().contains(key);
    Level level{showcaseBoard(), isGame ? Album{key, key, key} : catalogue.album(key).value_or(usual)};
    const Result<Game> game = catalogue.game(level.album.gameKey);
    level.game = game ? *game : builtInGame(kDefaultAlbum);
    level.gameFault = game ? QString() : game.error();
    return level;
}

} // namespace

CurrentLevel CurrentLevel::read(const CollectionSnapshot& snapshot, const LevelChoice& choice) {
    CurrentLevel current{choice, choice.map < 0 ? levelWithoutMap(snapshot, choice) : snapshot.level(choice.map)};
    current.cells = packed(current.level.board.cells);
    current.dressList = dressListOf(snapshot, current.site());
    return current;
}

} // namespace triptych::colorban
