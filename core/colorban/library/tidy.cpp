#include "core/colorban/library/tidy.h"

#include "core/colorban/authoring/edit_sequence.h"
#include "core/colorban/identity/areas.h"
#include "core/colorban/library/level_facts.h"
#include "core/colorban/writer/board_edits.h"

#include <QSet>

namespace triptych::colorban {
namespace {

/// Returns 1 for each cell that takes part in the game or holds more than a wall, and for the eight round it.
Grid<quint8> cellsToKeep(const Level& level) {
    const Grid<Cell>& cells = level.board.cells;
    Grid<quint8> kept(cells.size());
    const auto keepRound = [&](QPoint centre) {
        forEachPoint(QRect(centre - QPoint(1, 1), QSize(3, 3)) & kept.bounds(), [&](QPoint point) { kept[point] = 1; });
    };
    const Engine engine(level.board, level.game);
    for (const int cell : activeCells(engine))
        keepRound(engine.pointOf(cell));
    forEachPoint(cells.bounds(), [&](QPoint point) {
        if (cells[point] != Cell::wall() && !cells[point].pieces().isEmpty())
            keepRound(point);
    });
    return kept;
}

/// Only the walls that can be reached from outside go, since a hole in a solid block would look like a room.
Grid<Cell> withoutOuterWalls(const Level& level) {
    Grid<Cell> cells = level.board.cells;
    Grid<quint8> closed = cellsToKeep(level).reframed(cells.bounds().adjusted(-1, -1, 1, 1));
    for (std::vector<QPoint> pending{{0, 0}}; !pending.empty();) {
        const QPoint point = pending.back();
        pending.pop_back();
        if (!closed.contains(point) || std::exchange(closed[point], 1) != 0)
            continue;
        if (const QPoint cell = point - QPoint(1, 1); cells.valueOr(cell, Cell()) == Cell::wall())
            cells[cell] = Cell();
        for (const Direction direction : kDirections)
            pending.push_back(point + stepOf(direction));
    }
    return cells;
}

/// Ends each row at its last piece, unless the author writes out the floor at the ends of rows.
void trimRows(Grid<Cell>& cells, const Grid<Cell>& before) {
    for (int y = 0; y < before.height(); ++y) {
        if (const int length = rowLength(before, y); length > 0 && before[{length - 1, y}] == Cell())
            return;
    }
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = rowLength(cells, y) - 1; x > 0 && cells[{x, y}] == Cell(); --x)
            cells[{x, y}] = Cell::missing();
    }
}

Edits wallEdits(const CollectionSnapshot& original, const CollectionSnapshot& cropped, int index) {
    const Level level = cropped.level(index);
    Grid<Cell> cells = withoutOuterWalls(level);
    trimRows(cells, original.level(index).board.cells);
    return cells == level.board.cells ? Edits()
                                      : setCells(cropped.collection(), index, cells).value_or(BoardChange()).edits;
}

Edits cropEdits(const CollectionSnapshot& snapshot, int index) {
    const Grid<Cell> cells = withoutOuterWalls(snapshot.level(index));
    const QRect used = usedArea(cells);
    return used == cells.bounds() ? Edits()
                                  : reframeBoard(snapshot.collection(), index, used).value_or(BoardChange()).edits;
}

std::vector<int> mapsThatMayChange(const CollectionSnapshot& snapshot, std::vector<int> indexes) {
    const Collection& collection = snapshot.collection();
    QSet<int> lenders;
    for (int index = 0; index < collection.size(); ++index) {
        const std::optional<MapAddress> lender =
            collection.map(index).borrowsBoard() ? snapshot.level(index).lender : std::nullopt;
        if (lender && lender->inOwnFile)
            lenders << lender->index;
    }
    const auto hasBoardPicture = [](const MapDress& dress) { return findKey(dress.keyValues, "center_image"); };
    std::erase_if(indexes, [&](int index) {
        const Map& map = collection.map(index);
        return map.borrowsBoard() || lenders.contains(index) || std::ranges::any_of(map.dresses, hasBoardPicture) ||
               identityOf(snapshot.level(index)).digest.isEmpty();
    });
    return indexes;
}

EditSequence tidied(const CollectionSnapshot& snapshot, const std::vector<int>& indexes, const std::stop_token& stop) {
    EditSequence sequence(snapshot);
    // Each step is made for all maps at once, since it parses the file again. Cropping comes first, because a
    // row of bare floor would make the writer choose another style of rows.
    const auto applyToAll = [&](const auto& step) {
        Edits edits;
        for (const int index : indexes) {
            if (!stop.stop_requested() && index < sequence.collection().size())
                append(edits, step(sequence.snapshot(), index));
        }
        sequence.apply(edits);
    };
    applyToAll(cropEdits);
    applyToAll(std::bind_front(wallEdits, snapshot));
    return sequence;
}

bool playsAsBefore(const CollectionSnapshot& before, const CollectionSnapshot& after, int index) {
    if (after.collection().size() != before.collection().size())
        return false;
    const LevelFacts was = factsOf(before, index);
    const LevelFacts is = factsOf(after, index);
    return was.identity.digest == is.identity.digest && was.fewestMoves == is.fewestMoves &&
           before.collection().map(index).isPlain() == after.collection().map(index).isPlain();
}

int wallsOf(const CollectionSnapshot& snapshot, int index) {
    return static_cast<int>(std::ranges::count(snapshot.level(index).board.cells.cells(), Cell::wall()));
}

} // namespace

Result<Tidying> tidyMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes,
                         const std::stop_token& stop) {
    std::vector<int> maps = mapsThatMayChange(snapshot, indexes);
    EditSequence sequence = tidied(snapshot, maps, stop);
    std::erase_if(maps, [&](int index) {
        return index < sequence.collection().size() &&
               snapshot.collection().map(index).bytes == sequence.collection().map(index).bytes;
    });
    if (std::erase_if(maps, [&](int index) { return !playsAsBefore(snapshot, sequence.snapshot(), index); }) > 0)
        sequence = tidied(snapshot, maps, stop);
    return sequence.edits().map([&](const Edits& edits) {
        Tidying tidying{edits, static_cast<int>(maps.size())};
        for (const int index : maps)
            tidying.walls += wallsOf(snapshot, index) - wallsOf(sequence.snapshot(), index);
        return tidying;
    });
}

} // namespace triptych::colorban
