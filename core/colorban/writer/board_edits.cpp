#include "core/colorban/writer/board_edits.h"

#include "core/colorban/dress/dress.h"
#include "core/colorban/gamion/moves.h"
#include "core/colorban/writer/map_rewriter.h"
#include "core/colorban/writer/row_writer.h"
#include "core/colorban/writer/sokoban_board.h"
#include "core/colorban/writer/turned_board.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

Result<WrittenBoard> ownBoard(const Map& map) {
    if (map.borrowsBoard())
        return failure(Tr::tr("This map borrows its board. Change the original, or make a copy here."));
    WrittenBoard written = readBoard(map);
    if (written.tooLarge)
        return failure(written.problems.front().message);
    return written;
}

Result<BoardChange> writeBoard(MapRewriter& rewriter, const WrittenBoard& old, const Board& wanted,
                               const CellSource& source) {
    if (std::max(wanted.cells.width(), wanted.cells.height()) > limits::kGridSide)
        return failure(Tr::tr("A board cannot be over the limit of %1 × %1 cells.").arg(limits::kGridSide));
    const Board board = writable(wanted);
    if (board == old.board && !source)
        return BoardChange();
    const QByteArray bytes = rewriter.map().bytes;
    const std::optional<QByteArrayList> rows = rewriter.isInSokobanFile()
                                                   ? writeSokobanRows(board, old, bytes, source)
                                                   : writeRows(board, rewriter.map().isPlain(), old, bytes, source);
    if (rows)
        rewriter.setRows(*rows);
    else
        rewriter.makeColorban(writeRows(board, false).value());
    return BoardChange{.becameColorban = !rows};
}

/// Where cells and directions go when a board is moved about.
struct Motion {
    std::function<QPoint(QPoint)> cell;
    std::function<Direction(Direction)> direction;
};

/// Rewrites each "COLOUR.INDEX.LETTER" for the heroes' new order. What cannot be read stays.
QByteArray movedNamedMoves(const QByteArray& text, const std::vector<Mover>& before, const std::vector<Mover>& after,
                           const Motion& motion) {
    QByteArrayList parts = text.split('|');
    QHash<QByteArray, QByteArray> known;
    for (QByteArray& part : parts) {
        if (!known.contains(part)) {
            const ReadMoves read = readMoves('|' + part, before, false);
            const auto hero =
                read.moves.empty()
                    ? after.end()
                    : std::ranges::find(after, motion.cell(before[read.moves[0].hero].place), &Mover::place);
            QByteArray moved = part;
            if (hero != after.end()) {
                const qsizetype rank = std::ranges::count(after.begin(), hero, hero->breed, &Mover::breed);
                moved = part.first(2) + QByteArray::number(rank) + '.' +
                        letterOf(motion.direction(read.moves[0].direction), part.back() < 'a');
            }
            known.insert(part, moved);
        }
        part = known.value(part);
    }
    return parts.join('|');
}

QByteArray movedLetters(QByteArray text, const Motion& motion) {
    for (char& letter : text) {
        if (const std::optional<Direction> direction = directionOfLetter(letter))
            letter = letterOf(motion.direction(*direction), letter < 'a');
    }
    return text;
}

int firstHero(const std::vector<Mover>& movers) {
    const auto hero = std::ranges::find(movers, Race::Hero, [](const Mover& mover) { return mover.breed.race; });
    return hero == movers.end() ? -1 : static_cast<int>(hero - movers.begin());
}

/// The playpath's moves with each hero named, where they belong to a first hero who will no longer be the first.
QByteArray withHeroesNamed(const Playpath& playpath, bool plain, const std::vector<Mover>& before,
                           const std::vector<Mover>& after, const Motion& motion) {
    const int hero = firstHero(before);
    if (playpath.moves.contains('|') || playpath.isReversed() || hero < 0 || firstHero(after) < 0 ||
        after[firstHero(after)].place == motion.cell(before[hero].place))
        return playpath.moves;
    QByteArray named;
    for (const char letter : plain ? strictMoves(playpath) : playpath.moves)
        named += QByteArray("|") + colourLetter(before[hero].breed.colour) + ".0." + letter;
    return named;
}

void movePlaypaths(MapRewriter& rewriter, const Board& oldBoard, const Board& newBoard, const Motion& motion) {
    const std::vector<Mover> before = moversOf(oldBoard);
    const std::vector<Mover> after = moversOf(newBoard);
    const Map& map = rewriter.map();
    Edits edits;
    for (const Playpath& playpath : map.playpaths) {
        const QByteArray moves = withHeroesNamed(playpath, map.isPlain(), before, after, motion);
        const bool named = moves.contains('|');
        const QByteArray moved = named ? movedNamedMoves(moves, before, after, motion) : movedLetters(moves, motion);
        const Span all{playpath.moveSpans.front().begin, playpath.moveSpans.back().end};
        const bool byMacro = all.in(map.bytes).contains("<#");
        if (moved == playpath.moves || (byMacro && !edits.empty() && edits.back().span.end > all.begin))
            continue;
        if (moved.size() != playpath.moves.size() || byMacro) {
            const QByteArray opening =
                playpath.bare ? directiveText("playpath", playpath.title) + rewriter.lineEnd() : QByteArray();
            edits.push_back({{playpath.bare ? playpath.span.begin : all.begin, all.end},
                             opening + wrappedMoves(moved).join(rewriter.lineEnd())});
            continue;
        }
        // Symbol for symbol, so that the lines and the spaces stay.
        auto next = moved.begin();
        for (const Span span : playpath.moveSpans) {
            QByteArray line = span.in(map.bytes).toByteArray();
            for (char& symbol : line)
                symbol = isBlank(symbol) ? symbol : *next++;
            edits.push_back({span, line});
        }
    }
    rewriter.edit(edits);
}

void moveCellImages(MapRewriter& rewriter, QSize size, const Motion& motion) {
    Edits edits;
    for (const MapDress& dress : rewriter.map().dresses) {
        for (const KeyValue& keyValue : dress.keyValues) {
            const QString what = keyValue.value.section('=', 0, 0).trimmed();
            std::optional<PlacedBreed> piece = PlacedBreed::named(what);
            if (keyValue.key != "image" || keyValue.byMacro || !piece)
                continue;
            piece->cell = motion.cell(piece->cell);
            if (QRect({}, size).contains(piece->cell))
                edits.push_back({Span{0, what.size()}.shifted(keyValue.valueSpan.begin), piece->name().toUtf8()});
            else
                edits.push_back({keyValue.line.whole(), {}});
        }
    }
    rewriter.edit(edits);
}

Result<BoardChange> moveBoard(const Collection& collection, int index, const WrittenBoard& old, const Board& board,
                              const Motion& motion) {
    Grid<QPoint> sources(board.cells.size(), {-1, -1});
    bool inPlace = true;
    forEachPoint(old.board.cells.bounds(), [&](QPoint point) {
        inPlace = inPlace && motion.cell(point) == point;
        if (sources.contains(motion.cell(point)))
            sources[motion.cell(point)] = point;
    });
    const CellSource source = [&](QPoint point) { return sources[point]; };
    MapRewriter rewriter(collection, index);
    return writeBoard(rewriter, old, board, inPlace ? CellSource() : source).map([&](BoardChange change) {
        movePlaypaths(rewriter, old.board, board, motion);
        moveCellImages(rewriter, board.cells.size(), motion);
        change.edits = rewriter.edits();
        return change;
    });
}

bool mustStayPlain(const Collection& collection, const Grid<Cell>& cells) {
    return collection.hasOnlyPlainMaps() && hasOnlyPlainCells(cells);
}

Motion shiftBy(QPoint shift) {
    return {[shift](QPoint point) { return point + shift; }, [](Direction direction) { return direction; }};
}

/// Writes cells that `motion` made from the old board's as plain rows, with the walls that those need.
Result<BoardChange> moveSokobanBoard(const Collection& collection, int index, const WrittenBoard& old,
                                     const SokobanBoard& readable, const Motion& motion) {
    const Motion whole{[&](QPoint point) { return motion.cell(point) + readable.shift; }, motion.direction};
    return moveBoard(collection, index, old, readable.board, whole).map([&](BoardChange change) {
        change.wallsForRows = readable.addedWalls;
        return change;
    });
}

Result<BoardChange> replaceBoard(const Collection& collection, int index, const WrittenBoard& old, const Board& board) {
    if (board != old.board && mustStayPlain(collection, board.cells)) {
        // A wall that comes back on the cell that was just erased would look like a refusal, so it goes further out.
        Grid<quint8> erased(board.cells.size());
        forEachPoint(erased.bounds() & old.board.cells.bounds(), [&](QPoint point) {
            erased[point] = board.cells[point] == Cell() && !old.board.cells[point].pieces().isEmpty() ? 1 : 0;
        });
        const SokobanBoard readable = withReadableRows(board.cells, erased);
        if (readable.board != writable(board))
            return moveSokobanBoard(collection, index, old, readable, shiftBy({}));
    }
    MapRewriter rewriter(collection, index);
    return writeBoard(rewriter, old, board, {}).map([&](BoardChange change) {
        change.edits = rewriter.edits();
        return change;
    });
}

} // namespace

Result<BoardChange> setBoard(const Collection& collection, int index, const Board& board) {
    return ownBoard(collection.map(index)).and_then([&](const WrittenBoard& old) {
        return replaceBoard(collection, index, old, board);
    });
}

Result<BoardChange> setCells(const Collection& collection, int index, const Grid<Cell>& cells) {
    return ownBoard(collection.map(index)).and_then([&](const WrittenBoard& old) {
        const bool walled = old.board.walled || std::ranges::none_of(old.board.cells.cells(), &Cell::hasBlackWall);
        return replaceBoard(collection, index, old, {cells, walled});
    });
}

Result<BoardChange> reframeBoard(const Collection& collection, int index, QRect frame) {
    if (frame.isEmpty() || std::max(frame.width(), frame.height()) > limits::kGridSide)
        return failure(Tr::tr("A board has from 1 cell to the limit of %1 on each side.").arg(limits::kGridSide));
    return ownBoard(collection.map(index)).and_then([&](const WrittenBoard& old) {
        Board board{old.board.cells.reframed(frame), old.board.walled};
        const Motion motion = shiftBy(-frame.topLeft());
        if (!mustStayPlain(collection, board.cells))
            return moveBoard(collection, index, old, board, motion);
        const int walls = wallNewRows(board.cells, old.board.cells.bounds().translated(-frame.topLeft()));
        SokobanBoard readable = withReadableRows(board.cells);
        readable.addedWalls += walls;
        return moveSokobanBoard(collection, index, old, readable, motion);
    });
}

Result<BoardChange> transformBoard(const Collection& collection, int index, Transform transform) {
    return ownBoard(collection.map(index)).and_then([&](const WrittenBoard& old) {
        const Grid<Cell>& cells = old.board.cells;
        const Motion turn{[&](QPoint point) { return transformedPoint(point, cells.size(), transform); },
                          [&](Direction direction) {
                              return *std::ranges::find(kDirections, transformedStep(stepOf(direction), transform),
                                                        stepOf);
                          }};
        // In a Sokoban file what the hero can reach is in play, and a turn does not change that.
        if (mustStayPlain(collection, cells))
            return moveSokobanBoard(
                collection, index, old,
                withReadableRows(turnedCells(cells, transform), transformed(cellsInReach(cells), transform)), turn);
        const TurnedBoard turned = turnedBoard(old.board, transform);
        const Motion motion{[&](QPoint point) { return turn.cell(point) + turned.shift; }, turn.direction};
        return moveBoard(collection, index, old, turned.board, motion).map([&](BoardChange change) {
            change.addedWalls = turned.addedWalls;
            return change;
        });
    });
}

Edits replaceReference(const Collection& collection, int index, const Board& board) {
    MapRewriter rewriter(collection, index);
    Edits edits;
    for (const KeyValue& keyValue : rewriter.map().settings) {
        if (isBoardKey(keyValue.key) && keyValue.key != "context_akey")
            edits.push_back({keyValue.line.whole(), {}});
    }
    rewriter.edit(edits);
    rewriter.setRows(writeRows(writable(board), false).value());
    return rewriter.edits();
}

QRect usedArea(const Grid<Cell>& cells) {
    QRect area;
    forEachPoint(cells.bounds(), [&](QPoint point) {
        if (cells[point].exists() && cells[point] != Cell())
            area |= QRect(point, QSize(1, 1));
    });
    return area;
}

} // namespace triptych::colorban
