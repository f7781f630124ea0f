#include "editor/app/games.h"

namespace triptych {

#define TRIPTYCH_GAME(name)                                                                                            \
    namespace name {                                                                                                   \
    triptych::Game game();                                                                                             \
    }
#include "games.inc"
#undef TRIPTYCH_GAME

Games allGames() {
    Games games;
#define TRIPTYCH_GAME(name) games.push_back(name::game());
#include "games.inc"
#undef TRIPTYCH_GAME
    return games;
}

} // namespace triptych
