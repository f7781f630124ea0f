#include "core/colorban/suggestions/alteration.h"

#include "core/colorban/identity/areas.h"

#include <algorithm>

namespace triptych::colorban {
namespace {

/// More moves than this could not be rated in an hour on a board that has so many.
constexpr std::size_t kMostMoves = 20'000;

/// Marks the cells that hang together with a hero or a box. A box may be walled off from the heroes by mistake.
Grid<quint8> roomOf(const Engine& engine, QSize size) {
    std::vector<int> starts(engine.positions().begin(), engine.positions().end());
    std::erase_if(starts, [&](int cell) { return !engine.isInPlay(cell); });
    Grid<quint8> room(size);
    for (const int cell : cellsConnectedTo(engine, std::move(starts), [](int) { return true; }))
        room[engine.pointOf(cell)] = 1;
    return room;
}

std::vector<Mover> piecesToMove(const Board& board, const Engine& engine, const Selection& locked, MovedPieces which) {
    std::vector<Mover> pieces;
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        if (!engine.isInPlay(engine.cellAt(point)) || locked.contains(point))
            return;
        for (const Breed piece : board.cells[point].pieces()) {
            if (piece.layer() == Layer::Mover || (piece.isTarget() && which == MovedPieces::MoversAndTargets))
                pieces.push_back({piece, point});
        }
    });
    return pieces;
}

/// Calls `visit` with each point that is that many steps from the centre.
template <typename Visit>
void forEachPointAtDistance(QPoint centre, int steps, const Visit& visit) {
    for (int along = 0; along < steps; ++along) {
        const int across = steps - along;
        for (const QPoint offset :
             {QPoint(across, along), QPoint(-along, across), QPoint(-across, -along), QPoint(along, -across)})
            visit(centre + offset);
    }
}

} // namespace

Board altered(Board board, const Alteration& alteration) {
    Cell& cell = board.cells[alteration.cell];
    cell = alteration.kind == Alteration::Kind::AddWall ? Cell::wall() : cell.without(alteration.piece.layer());
    if (alteration.kind == Alteration::Kind::MovePiece)
        board.cells[alteration.to] = board.cells[alteration.to].with(alteration.piece);
    return board;
}

std::vector<Alteration> wallAlterations(const Board& board, const Game& game, const Selection& locked) {
    const Grid<quint8> room = roomOf(Engine(board, game), board.cells.size());
    std::vector<Alteration> alterations;
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        const Cell cell = board.cells[point];
        if (!cell.exists() || cell.mover() || locked.contains(point))
            return;
        const auto leadsIn = [&](Direction direction) { return room.valueOr(point + stepOf(direction), 0) != 0; };
        const std::optional<Breed> fixture = cell.fixture();
        if (!fixture && room[point] != 0)
            alterations.push_back({Alteration::Kind::AddWall, kBlackWall, point});
        else if (fixture && fixture->race == Race::Wall && std::ranges::any_of(kDirections, leadsIn))
            alterations.push_back({Alteration::Kind::RemoveWall, *fixture, point});
    });
    return alterations;
}

std::vector<Alteration> moveAlterations(const Board& board, const Game& game, const Selection& locked,
                                        MovedPieces pieces, QRandomGenerator& random) {
    const Engine engine(board, game);
    const Grid<quint8> room = roomOf(engine, board.cells.size());
    const auto fits = [&](Breed piece, QPoint point) {
        if (room.valueOr(point, 0) == 0 || locked.contains(point))
            return false;
        const Cell cell = board.cells[point];
        return piece.isTarget() ? !cell.fixture() : !cell.mover() && engine.admits(engine.cellAt(point), piece);
    };
    const std::vector<Mover> movable = piecesToMove(board, engine, locked, pieces);
    std::vector<Alteration> alterations;
    for (int steps = 1; steps < room.width() + room.height() && alterations.size() < kMostMoves; ++steps) {
        const std::size_t first = alterations.size();
        for (const Mover& piece : movable) {
            forEachPointAtDistance(piece.place, steps, [&](QPoint point) {
                if (fits(piece.breed, point))
                    alterations.push_back({Alteration::Kind::MovePiece, piece.breed, piece.place, point});
            });
        }
        shuffleAlterations(std::span(alterations).subspan(first), random);
    }
    return alterations;
}

void shuffleAlterations(std::span<Alteration> alterations, QRandomGenerator& random) {
    for (std::size_t left = alterations.size(); left > 1; --left)
        std::swap(alterations[left - 1], alterations[random.bounded(quint32(left))]);
}

} // namespace triptych::colorban
