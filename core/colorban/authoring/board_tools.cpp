#include "core/colorban/authoring/board_tools.h"

#include "core/colorban/authoring/game_edits.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/dress/dress.h"
#include "core/colorban/gamion/board_reader.h"
#include "core/colorban/gamion/moves.h"
#include "core/colorban/writer/board_edits.h"
#include "core/colorban/writer/map_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

const QString kInversion = "pullpush_inversifier";

/// The cells that are joined to a mover or a target. From a cell in play, only those in play count.
Selection floorOf(const Board& board) {
    const Grid<quint8> inPlay = cellsInPlay(board);
    Grid<quint8> reached(board.cells.size());
    Points floor;
    const auto reach = [&](QPoint point) {
        if (std::exchange(reached[point], 1) == 0)
            floor.push_back(point);
    };
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        const Cell cell = board.cells[point];
        if (!cell.hasBlackWall() && (cell.mover() || cell.fixture().value_or(kBlackWall).isTarget()))
            reach(point);
    });
    for (size_t next = 0; next < floor.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
        const QPoint from = floor[next];
        for (const Direction direction : kDirections) {
            const QPoint to = from + stepOf(direction);
            const Cell cell = board.cells.valueOr(to, Cell::missing());
            if (cell.exists() && !cell.hasBlackWall() && (inPlay[to] != 0 || inPlay[from] == 0))
                reach(to);
        }
    }
    return Selection(floor);
}

Board reversedBoard(const Board& start, Board end) {
    bool heroesCount = false;
    forEachPoint(end.cells.bounds(), [&](QPoint point) {
        const Breed fixture = end.cells[point].fixture().value_or(kBlackWall);
        heroesCount = heroesCount || fixture.race == Race::HeroTarget;
        if (fixture.isTarget())
            end.cells[point] = end.cells[point].without(Layer::Fixture);
    });
    for (const Mover& mover : moversOf(start)) {
        const bool isHero = mover.breed.race == Race::Hero;
        if (Cell& cell = end.cells[mover.place]; !cell.fixture() && (heroesCount || !isHero))
            cell = cell.with(Breed::of(isHero ? Race::HeroTarget : Race::Target, mover.breed.colour));
    }
    return end;
}

/// Undoes each move of `forward` by a move of the reverse game, for as long as there is one that does.
Play playedBackward(Play forward, const Board& board, const Game& game) {
    Play backward(board, game);
    const auto occupied = [](const Play& play) {
        return QSet<int>(play.engine().positions().begin(), play.engine().positions().end());
    };
    while (!forward.moves().empty() && !backward.isWon()) {
        const int hero = backward.engine().moverAt(forward.engine().positions()[forward.moves().back().hero]);
        forward.undo();
        const auto undoes = [&](Direction direction) {
            if (!backward.move({hero, direction}))
                return false;
            return occupied(backward) == occupied(forward) || !backward.undo();
        };
        if (!std::ranges::any_of(kDirections, undoes))
            break;
    }
    return backward;
}

/// The game that the catalogue has for playing this one backward, else one that is defined for it now.
QString reverseGameKey(EditSequence& sequence, const Game& game) {
    const Catalogue catalogue = sequence.snapshot().catalogue();
    Game inverse = game;
    inverse.applyPostDefinition(kInversion);
    QString usual = game.key.startsWith("co_") ? game.key.sliced(3) : "co_" + game.key;
    if (catalogue.game(usual))
        return usual;
    for (const QString& key : catalogue.gameKeys()) {
        if (const Result<Game> other = catalogue.game(key); other && playAlike(inverse, *other))
            return key;
    }
    QString key = freeKey(catalogue, "co_" + game.key);
    define(sequence, "games", key,
           jwon::Value::object(
               {{"basekey", jwon::Value::of(game.key)}, {"post_definition", jwon::Value::of(kInversion)}}));
    return key;
}

} // namespace

Tally tallyOf(const Board& board) {
    Tally tally{};
    const Grid<quint8> inPlay = cellsInPlay(board);
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        for (const Breed piece : board.cells[point].pieces())
            tally[piece.index()] += inPlay[point];
    });
    return tally;
}

Breed moverMeantBy(Breed piece, const Board& board) {
    if (piece.isTarget())
        return Breed::of(piece.race == Race::Target ? Race::Box : Race::Hero, piece.colour);
    if (piece.layer() == Layer::Mover)
        return piece;
    const std::vector<Mover> movers = moversOf(board);
    const auto box = std::ranges::find(movers, Race::Box, [](const Mover& mover) { return mover.breed.race; });
    return box == movers.end() ? Breed{Race::Box} : box->breed;
}

Grid<Cell> recoloured(Grid<Cell> cells, const Selection& selection, int colour) {
    for (const QPoint point : selection.within(cells.bounds()).points()) {
        for (const Breed piece : cells[point].pieces()) {
            if (piece != kBlackWall)
                cells[point] = cells[point].with(Breed::of(piece.race, colour));
        }
    }
    return cells;
}

Result<Edits> wallIn(const CollectionSnapshot& snapshot, int index, const Selection& selection) {
    const Board board = snapshot.level(index).board;
    const Selection floor = selection.isEmpty() ? floorOf(board) : selection;
    if (floor.isEmpty())
        return failure(Tr::tr("Place a piece on the floor that you mean, or select it."));
    const QRect frame = board.cells.bounds() | floor.bounds().adjusted(-1, -1, 1, 1);
    EditSequence sequence(snapshot);
    sequence.apply(reframeBoard(snapshot.collection(), index, frame).map(&BoardChange::edits));
    Board walled{board.cells.reframed(frame, Cell::missing())};
    for (const QPoint point : floor.points()) {
        forEachPoint(QRect(point - QPoint(1, 1), QSize(3, 3)), [&](QPoint beside) {
            if (!floor.contains(beside))
                walled.cells[beside - frame.topLeft()] = Cell::wall();
        });
    }
    sequence.apply(setBoard(sequence.collection(), index, walled).map(&BoardChange::edits));
    return sequence.edits();
}

Result<Rearrangement> addReverseMap(const CollectionSnapshot& snapshot, int index, const Play& solved) {
    if (!solved.isWon())
        return failure(Tr::tr("The reverse map starts from a won position. Win the map first."));
    const Level level = snapshot.level(index);
    const Map& map = snapshot.collection().map(index);
    EditSequence sequence(snapshot);
    const QString key = reverseGameKey(sequence, level.game);
    const QString title = map.title.isEmpty() ? snapshot.collection().keyOf(index) : map.title;
    NewMap reverse{reversedBoard(level.board, solved.engine().board()),
                   {{"title", Tr::tr("%1, reversed").arg(title)}, {"author", map.credit("author")}}};
    const Play backward =
        playedBackward(solved, reverse.board, sequence.snapshot().catalogue().game(key).value_or(level.game));
    if (backward.isWon() && !backward.moves().empty())
        reverse.playpaths = {{.moves = movesText(backward, moversOf(reverse.board)), .counts = backward.counts()}};
    const Collection source{Text(mapText(reverse, false))};
    insertMended(sequence, index + 1, source);
    if (sequence.edits())
        sequence.apply(setMapAlbum(sequence.snapshot(), index + 1, key));
    return inserted(sequence, index + 1, 1);
}

Result<Edits> startFrom(const CollectionSnapshot& snapshot, int index, const Engine& position) {
    const std::vector<Mover> movers = moversOf(snapshot.level(index).board);
    Edits renamings;
    for (const MapDress& dress : snapshot.collection().map(index).dresses) {
        for (const KeyValue& keyValue : dress.keyValues) {
            const QString what = keyValue.value.section('=', 0, 0).trimmed();
            const std::optional<PlacedBreed> piece = PlacedBreed::named(what);
            const auto mover = piece ? std::ranges::find(movers, Mover{piece->breed, piece->cell}) : movers.end();
            if (keyValue.key != "image" || keyValue.byMacro || mover == movers.end())
                continue;
            const PlacedBreed moved{mover->breed, position.pointOf(position.positions()[mover - movers.begin()])};
            renamings.push_back({Span{0, what.size()}.shifted(keyValue.valueSpan.begin), moved.name().toUtf8()});
        }
    }
    EditSequence sequence(snapshot);
    sequence.apply(snapshot.collection().placed(index, renamings));
    sequence.apply(setBoard(sequence.collection(), index, position.board()).map(&BoardChange::edits));
    return sequence.edits();
}

std::optional<QPoint> cellAtOffset(const Map& map, qsizetype offset) {
    const std::vector<WrittenRow> rows = readBoard(map).rows;
    for (int y = 0; y < std::ssize(rows); ++y) {
        const auto cell = std::ranges::find_if(rows[y].cells, [&](Span span) { return span.contains(offset); });
        if (cell != rows[y].cells.end())
            return QPoint(static_cast<int>(cell - rows[y].cells.begin()), y);
    }
    return std::nullopt;
}

Board showcaseBoard() {
    Board board = emptyRoom({6, 6});
    for (int colour = 0; colour < 4; ++colour) {
        for (const Race race : {Race::Hero, Race::Box, Race::Target, Race::HeroTarget})
            board.cells[{1 + static_cast<int>(race), 1 + colour}] = Cell().with(Breed::of(race, colour));
    }
    return board;
}

} // namespace triptych::colorban
