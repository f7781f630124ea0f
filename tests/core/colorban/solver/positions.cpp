#include "tests/core/colorban/solver/positions.h"

#include "core/colorban/albums/catalogue.h"

#include <deque>
#include <unordered_set>

namespace triptych::colorban {
namespace {

Cell sketchedCell(QChar symbol) {
    static const QHash<QChar, QStringList> kPieces{{'#', {"wall_x"}},
                                                   {'@', {"hero_x"}},
                                                   {'$', {"box_x"}},
                                                   {'.', {"target_x"}},
                                                   {'*', {"target_x", "box_x"}},
                                                   {'+', {"target_x", "hero_x"}},
                                                   {'a', {"hero_a"}},
                                                   {'b', {"hero_b"}},
                                                   {'A', {"box_a"}},
                                                   {'B', {"box_b"}},
                                                   {'1', {"target_a"}},
                                                   {'2', {"target_b"}},
                                                   {'j', {"wall_a"}},
                                                   {'!', {"htarget_x"}}};
    Cell cell;
    for (const QString& name : kPieces.value(symbol))
        cell = cell.with(*Breed::named(name));
    return cell;
}

Board randomRoom(QRandomGenerator& random, QSize inside, int wallPercent) {
    Board board{Grid<Cell>(inside + QSize(2, 2), Cell::wall())};
    forEachPoint(QRect({1, 1}, inside), [&](QPoint point) {
        if (random.bounded(100) >= wallPercent)
            board.cells[point] = Cell();
    });
    return board;
}

void scatter(QRandomGenerator& random, Board& board, Breed breed) {
    for (int tries = 0; tries < 50; ++tries) {
        Cell& cell = board.cells[{random.bounded(board.cells.width()), random.bounded(board.cells.height())}];
        if (!cell.hasBlackWall() && !(breed.layer() == Layer::Mover ? cell.mover() : cell.fixture())) {
            cell = cell.with(breed);
            return;
        }
    }
}

// Where the pieces are after some random moves: targets there can be reached.
std::vector<Mover> wander(QRandomGenerator& random, const Board& board, const Game& game) {
    Engine engine(board, game);
    for (int moves = random.bounded(150); moves > 0 && !engine.heroes().empty(); --moves)
        engine.move({engine.heroes()[random.bounded(int(engine.heroes().size()))], kDirections[random.bounded(4)]});
    return moversOf(engine.board());
}

quint64 plainKey(const Engine& engine) {
    std::array<int, 8> cells{};
    for (int mover = 0; mover < engine.moverCount(); ++mover) {
        int at = mover;
        cells[at] = engine.positions()[mover];
        for (int other = mover - 1; other >= 0; --other) {
            if (engine.breedOf(other) == engine.breedOf(mover) && cells[other] > cells[at]) {
                std::swap(cells[other], cells[at]);
                at = other;
            }
        }
    }
    quint64 key = 0;
    for (const int cell : cells)
        key = key << 8 | cell;
    return key;
}

} // namespace

Board sketchBoard(const QString& rows) {
    const QStringList lines = rows.split('|');
    const auto width = std::ranges::max(lines, {}, &QString::size).size();
    Board board{Grid<Cell>(QSize(int(width), int(lines.size())), Cell::missing())};
    for (int y = 0; y < lines.size(); ++y) {
        for (int x = 0; x < lines[y].size(); ++x)
            board.cells[{x, y}] = sketchedCell(lines[y][x]);
    }
    return board;
}

Engine sketch(const QString& rows, const QString& game) {
    return {sketchBoard(rows), builtInGame(game)};
}

std::vector<Move> spell(const Engine& position, const QString& letters) {
    std::vector<Move> moves;
    for (const QChar letter : letters)
        moves.push_back({position.heroes().front(), kDirections[QStringLiteral("lrud").indexOf(letter)]});
    return moves;
}

bool wins(Engine position, std::span<const Move> moves) {
    return std::ranges::all_of(moves, [&](Move move) { return position.move(move); }) && position.isWon();
}

Board randomBoard(QRandomGenerator& random, const Game& game) {
    const int heroes = random.bounded(3) == 0 ? 2 : 1;
    Board board = randomRoom(random, {random.bounded(3, 7 - heroes), random.bounded(3, 5)}, 12);
    const auto colour = [&] { return random.bounded(3); };
    for (const Race race : {Race::Wall, Race::Ground}) {
        if (random.bounded(4) == 0)
            scatter(random, board, Breed::of(race, random.bounded(1, 3)));
    }
    for (int i = 0; i < heroes; ++i)
        scatter(random, board, Breed::of(Race::Hero, colour()));
    const int herd = colour();
    for (int boxes = random.bounded(1, 6 - heroes); boxes > 0; --boxes)
        scatter(random, board, Breed::of(Race::Box, random.bounded(2) == 0 ? herd : colour()));

    const int heroTargetPercent = random.bounded(4) == 0 ? 90 : 0;
    for (const Mover& mover : wander(random, board, game)) {
        const bool isHero = mover.breed.race == Race::Hero;
        const Breed target =
            Breed::of(isHero ? Race::HeroTarget : Race::Target, random.bounded(4) == 0 ? kBlack : mover.breed.colour);
        if (random.bounded(100) >= (isHero ? heroTargetPercent : 85))
            continue;
        if (random.bounded(3) == 0 || board.cells[mover.place].fixture())
            scatter(random, board, target);
        else
            board.cells[mover.place] = board.cells[mover.place].with(target);
    }
    if (random.bounded(8) == 0)
        scatter(random, board, Breed::of(random.bounded(2) == 0 ? Race::Target : Race::HeroTarget, colour()));
    return board;
}

Board randomSokoban(QRandomGenerator& random) {
    Board board = randomRoom(random, {random.bounded(4, 7), random.bounded(4, 6)}, 18);
    scatter(random, board, Breed{Race::Hero});
    for (int boxes = random.bounded(2, 6); boxes > 0; --boxes)
        scatter(random, board, Breed{Race::Box});
    for (const Mover& mover : moversOf(board)) {
        if (mover.breed.race == Race::Box)
            board.cells[mover.place] = board.cells[mover.place].with(Breed{Race::Target});
    }
    // Pulled off their targets, the boxes can be pushed back; a hero put down elsewhere may spoil that.
    const std::vector<Mover> movers = wander(random, board, builtInGame("co_sokoban"));
    forEachPoint(board.cells.bounds(),
                 [&](QPoint point) { board.cells[point] = board.cells[point].without(Layer::Mover); });
    const bool movesHero = random.bounded(2) == 0;
    for (const Mover& mover : movers) {
        if (mover.breed.race == Race::Box || !movesHero)
            board.cells[mover.place] = board.cells[mover.place].with(mover.breed);
    }
    if (movesHero)
        scatter(random, board, Breed{Race::Hero});
    return board;
}

Board withPiecesToSpare(QRandomGenerator& random, Board board) {
    const int kind = random.bounded(3);
    scatter(random, board, Breed{kind == 0 ? Race::Box : Race::HeroTarget});
    if (kind == 2)
        scatter(random, board, Breed{Race::Target});
    return board;
}

Game randomGame(QRandomGenerator& random) {
    Game game = builtInGame("colorban");
    game.deepnessLimit = random.bounded(2) == 0 ? 1 : random.bounded(4);
    game.herdSense = random.bounded(2) == 0 ? 0 : random.bounded(4);
    for (int mover = 0; mover < kMoverBreeds; ++mover) {
        for (int met = 0; met < kMoverBreeds; ++met) {
            if (random.bounded(2) == 0)
                game.matrix[mover][met] = static_cast<Interaction>(random.bounded(8));
        }
    }
    return game;
}

QByteArray picture(const Board& board) {
    QStringList cells;
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        QStringList names;
        for (const Breed piece : board.cells[point].pieces())
            names << piece.name();
        cells << (point.x() == 0 ? "\n" : "") + (board.cells[point].hasBlackWall() ? "#" : "[" + names.join(' ') + "]");
    });
    return cells.join(' ').toUtf8();
}

std::optional<int> plainSearch(Engine engine, int walkCost) {
    std::unordered_set<quint64> done;
    std::deque<std::pair<quint64, int>> open{{plainKey(engine), 0}};
    std::vector<int> cells(engine.moverCount());
    while (!open.empty()) {
        const auto [key, cost] = open.front();
        open.pop_front();
        if (!done.insert(key).second)
            continue;
        for (int mover = 0; mover < engine.moverCount(); ++mover)
            cells[mover] = int(key >> 8 * (7 - mover) & 0xFF);
        engine.setPositions(cells);
        if (engine.isWon())
            return cost;
        for (const int hero : engine.heroes()) {
            for (const Direction direction : kDirections) {
                if (!engine.move({hero, direction}))
                    continue;
                if (engine.met() == Engine::kNobody && walkCost == 0)
                    open.emplace_front(plainKey(engine), cost);
                else
                    open.emplace_back(plainKey(engine), cost + 1);
                engine.undo(engine.steps());
            }
        }
    }
    return std::nullopt;
}

} // namespace triptych::colorban
