#include "core/colorban/generator/request.h"

#include "core/colorban/generator/breeding/room.h"
#include "core/colorban/generator/starts/backward_search.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

/// The hero needs a cell of his own, and one to move a box to.
constexpr int kSpareCells = 2;

bool isSearchable(const Board& board, const Game& game) {
    return generator::BackwardSearch::of(Engine(board, game), 0, [] { return true; }) != nullptr;
}

QString roomTooLarge() {
    return Tr::tr("The room is too large to search. The limit is about 50 × 50 cells.");
}

Result<> checkRoomWithTargets(const Board& board, const Game& game) {
    const Engine engine(board, game);
    if (engine.heroes().empty() || engine.homesToWin() == 0 || engine.moverCount() < 2)
        return failure(
            Tr::tr("The room needs a player, a box and a goal. It does not matter where the first two stand."));
    if (!isSearchable(board, game))
        return failure(roomTooLarge());
    return {};
}

} // namespace

Result<> checkRequest(const GenerateRequest& request) {
    if (request.room && request.keepsTargets)
        return checkRoomWithTargets(*request.room, request.game);
    if (request.colours > request.boxes)
        return failure(Tr::tr("There cannot be more colours than boxes."));
    const auto pieceSets = generator::choosePieceSets(request.game, request.boxes, request.colours);
    if (pieceSets.empty())
        return failure(Tr::tr("In this game the heroes cannot move boxes of that many colours."));

    const generator::Room drawn = request.room ? generator::roomOf(*request.room) : generator::Room();
    const QSize inside = request.size.shrunkBy({1, 1, 1, 1}).expandedTo({0, 0});
    const qsizetype floor = request.room ? std::ssize(generator::floorOf(drawn)) : inside.width() * inside.height();
    if (floor < request.boxes + kSpareCells)
        return failure(Tr::tr("The room is too small for %n box(es).", nullptr, request.boxes));
    if (const std::optional<Board> board = generator::withPieces(drawn, pieceSets.front());
        board && !isSearchable(*board, request.game))
        return failure(roomTooLarge());
    return {};
}

} // namespace triptych::colorban
