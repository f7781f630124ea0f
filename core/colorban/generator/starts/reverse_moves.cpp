#include "core/colorban/generator/starts/reverse_moves.h"

#include <algorithm>

namespace triptych::colorban::generator {
namespace {

/// How many cells an interaction takes each of the two in the pressed direction.
struct Travel {
    int hero = 0;
    int piece = 0;
};

std::optional<Travel> travelIn(Interaction interaction) {
    switch (interaction) {
    case Interaction::Push: return Travel{1, 1};
    case Interaction::Pull: return Travel{-1, -1};
    case Interaction::Swap: return Travel{1, -1};
    case Interaction::Leap: return Travel{0, -2};
    case Interaction::Jump: return Travel{2, 0};
    default: return std::nullopt;
    }
}

} // namespace

std::vector<ReverseMove> reverseMovesOf(const Engine& engine, const SearchRoom& room, int piece) {
    std::vector<ReverseMove> moves;
    const int met = room.pieces[piece];
    for (const int hero : engine.heroes()) {
        const auto index = std::ranges::find(room.pieces, hero);
        const bool isInRoom = hero == room.walker || index != room.pieces.end();
        const std::optional<Travel> travel = travelIn(engine.game().outcome(engine.breedOf(hero), engine.breedOf(met)));
        if (hero == met || !isInRoom || !travel)
            continue;
        for (const Direction pressed : kDirections) {
            const int step = room.offset(pressed);
            const int pieceBefore = -travel->piece * step;
            moves.push_back({hero == room.walker ? SearchRoom::kNone : static_cast<int>(index - room.pieces.begin()),
                             pressed, pieceBefore, pieceBefore - step, pieceBefore - step + travel->hero * step});
        }
    }
    return moves;
}

bool hasOnlySinglePushes(const Engine& engine, const SearchRoom& room) {
    const Game& game = engine.game();
    const auto isPushed = [&](int piece) {
        return game.outcome(engine.breedOf(room.walker), engine.breedOf(piece)) == Interaction::Push;
    };
    return room.walker != SearchRoom::kNone && game.herdSense == 0 && game.deepnessLimit == 1 &&
           std::ranges::all_of(room.pieces, isPushed);
}

} // namespace triptych::colorban::generator
