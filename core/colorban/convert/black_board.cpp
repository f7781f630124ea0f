#include "core/colorban/convert/black_board.h"

#include "core/colorban/gamion/board_reader.h"

namespace triptych::colorban {
namespace {

QByteArrayList spelledRows(const Grid<Cell>& cells) {
    QByteArrayList rows;
    for (int y = 0; y < cells.height(); ++y) {
        QByteArray row;
        for (const Cell cell : cells.row(y))
            row += cell.exists() && cell != Cell() ? spell(cell, RowStyle::Plain, true) : QByteArray(" ");
        row.truncate(trimmedRight(row, {0, row.size()}).end);
        rows << (row.isEmpty() ? "-" : row);
    }
    return rows;
}

bool readsBackAs(const QByteArrayList& rows, const Board& board) {
    const QByteArray text = rows.join('\n') + '\n';
    const Outline outline = outlineOf(text);
    return outline.maps.size() == 1 && outline.maps.front().placement.board.size() == text.size() &&
           cellsInPlay(playedAsInSokoban(readRows(text, splitLines(text), true).board))
                   .reframed(board.cells.bounds()) == cellsInPlay(board);
}

} // namespace

bool playsAsSokoban(const Game& game) {
    const Breed hero{Race::Hero};
    const Breed box{Race::Box};
    const auto walks = [&](Breed mover) {
        return game.outcome(mover, kBlackGround) == Interaction::Pass &&
               game.outcome(mover, {Race::Target}) == Interaction::Pass;
    };
    const Interaction boxOnBox = game.outcome(box, box);
    return game.herdSense == 0 && game.deepnessLimit >= 1 && walks(hero) && walks(box) &&
           game.outcome(hero, box) == Interaction::Push && (game.deepnessLimit == 1 || boxOnBox == Interaction::Block);
}

Board blackened(const Board& board) {
    Board black = board;
    bool hasHero = false;
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        Cell cell = board.cells[point].exists() ? Cell() : Cell::missing();
        for (const Breed piece : board.cells[point].pieces()) {
            const bool spareHero = piece.race == Race::Hero && std::exchange(hasHero, true);
            if (piece.race != Race::HeroTarget && !spareHero)
                cell = cell.with({piece.race});
        }
        // Nothing can stand in a Sokoban wall.
        black.cells[point] = cell.hasBlackWall() && cell.mover() ? cell.without(Layer::Fixture) : cell;
    });
    return black;
}

QByteArrayList sokobanRows(const Board& board) {
    QByteArrayList rows = spelledRows(board.cells);
    if (readsBackAs(rows, board))
        return rows;
    const QRect frame = board.cells.bounds().adjusted(-1, -1, 1, 1);
    const Grid<quint8> inPlay = cellsInPlay(board).reframed(frame);
    Grid<Cell> cells = board.cells.reframed(frame);
    forEachPoint(cells.bounds(), [&](QPoint point) {
        // A box on a target that is out of play is as good as a wall, and a Sokoban program would let the hero push it.
        const bool isOrnament = cells[point] == Cell().with({Race::Target}).with({Race::Box});
        if (inPlay[point] == 0 && (cells[point].pieces().isEmpty() || isOrnament))
            cells[point] = Cell::wall();
    });
    return spelledRows(cells);
}

} // namespace triptych::colorban
