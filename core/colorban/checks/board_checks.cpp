#include "core/colorban/checks/map_checks.h"
#include "core/colorban/rules/engine.h"
#include "core/colorban/writer/board_edits.h"
#include "core/text/tr.h"

#include <numeric>

namespace triptych::colorban {
namespace {

/// How many pieces of each race and colour there are.
struct PieceCounts {
    std::array<std::array<int, kColours>, 6> counts{};

    explicit PieceCounts(const Board& board) {
        for (const Cell cell : board.cells.cells()) {
            for (const Breed piece : cell.pieces())
                ++counts[static_cast<size_t>(piece.race)][piece.colour];
        }
    }
    const std::array<int, kColours>& of(Race race) const { return counts[static_cast<size_t>(race)]; }
    int total(Race race) const { return std::reduce(of(race).begin(), of(race).end()); }

    /// Returns how many can be home at once. Equal colours pair off first, and black pieces pair with what is left.
    int mostHome(Race mover, Race target) const {
        int paired = 0;
        for (int colour = 1; colour < kColours; ++colour)
            paired += std::min(of(mover)[colour], of(target)[colour]);
        const int blackMovers = of(mover)[kBlack];
        const int blackTargets = of(target)[kBlack];
        return std::min({total(mover), total(target), paired + blackMovers + blackTargets});
    }
};

void checkCounts(const Examined& examined, Problems& problems) {
    const PieceCounts pieces(examined.level.board);
    const Span span = examined.map.firstLine();
    const int boxes = pieces.total(Race::Box);
    const int targets = pieces.total(Race::Target);
    const int heroTargets = pieces.total(Race::HeroTarget);
    if (pieces.total(Race::Hero) == 0)
        problems.push_back(error(
            "no-hero",
            examined.words.say(Tr::tr("This map has no hero. Place one."), Tr::tr("There is no player. Place one.")),
            span));

    const int needed = std::min(pieces.total(Race::Hero) + boxes, targets + heroTargets);
    const int most = pieces.mostHome(Race::Box, Race::Target) + pieces.mostHome(Race::Hero, Race::HeroTarget);
    if (targets + heroTargets == 0)
        problems.push_back(error("cannot-win",
                                 examined.words.say(Tr::tr("This map has no target, so it cannot be won."),
                                                    Tr::tr("There is no goal, so the level cannot be won.")),
                                 span));
    else if (most < needed && examined.words.isSokoban)
        problems.push_back(error("cannot-win", Tr::tr("There are more goals than boxes."), span));
    else if (most < needed)
        problems.push_back(error(
            "cannot-win",
            Tr::tr("A win takes %n piece(s) at home, and by their kinds and colours only %1 can be.", nullptr, needed)
                .arg(most),
            span));
    if (boxes != targets && targets > 0)
        problems.push_back(warning("box-count",
                                   examined.words
                                       .say(Tr::tr("Boxes and targets differ in number: %1 and %2."),
                                            Tr::tr("Boxes and goals differ in number: %1 and %2."))
                                       .arg(boxes)
                                       .arg(targets),
                                   span));
}

Problem cellWarning(const Examined& examined, const char* code, const QString& message, QPoint point) {
    return warning(code, message, examined.written.spanOf(point, examined.map.firstLine()),
                   {.cells = {point, QSize(1, 1)}});
}

void offerCell(const Examined& examined, Problem& problem, const QString& label, QPoint point, Cell cell) {
    if (examined.map.borrowsBoard())
        return;
    problem.fixes.push_back(examined.fix(label, [point, cell](const Collection& collection, int index) {
        Grid<Cell> cells = readBoard(collection.map(index)).board.cells;
        cells[point] = cell;
        return setCells(collection, index, cells).value_or(BoardChange()).edits;
    }));
}

void checkPiecesInPlay(const Examined& examined, const Engine& engine, Problems& problems) {
    const Grid<Cell>& cells = examined.level.board.cells;
    int reported = 0;
    forEachPoint(cells.bounds(), [&](QPoint point) {
        const Cell cell = cells[point];
        const std::optional<Breed> piece = cell.mover() ? cell.mover() : cell.fixture();
        // A box on a target outside the walls is an ornament: it is home already, and so changes nothing.
        const bool isOrnament = piece && piece->race == Race::Box && engine.isHome(engine.cellAt(point), *piece);
        if (!piece || piece->race == Race::Wall || isOrnament || engine.isInPlay(engine.cellAt(point)) ||
            ++reported > limits::kProblemsOfAKind)
            return;
        problems.push_back(cellWarning(examined, "out-of-play",
                                       examined.words
                                           .say(Tr::tr("This %1 is out of play, and still counts toward a win."),
                                                Tr::tr("This %1 is outside the walls, and still counts toward a win."))
                                           .arg(examined.words.nameOf(*piece)),
                                       point));
        offerCell(examined, problems.back(), Tr::tr("Remove it"), point,
                  cell.hasBlackWall() ? Cell::wall() : Cell().with(cell.ground()));
    });
}

/// Finds a cell that a hero of that breed can walk to, with a neighbour that is neither in play nor a wall.
std::optional<std::pair<QPoint, QPoint>> findGap(const Board& board, const Engine& engine, Breed breed) {
    std::vector<bool> seen(engine.cellCount());
    std::vector<int> queue;
    for (const int hero : engine.heroes()) {
        if (engine.breedOf(hero) == breed && engine.isInPlay(engine.positions()[hero]))
            queue.push_back(engine.positions()[hero]);
    }
    for (size_t next = 0; next < queue.size(); ++next) {
        for (const Direction direction : kDirections) {
            const int cell = queue[next] + engine.offset(direction);
            if (!engine.isInPlay(cell) && !board.cells.valueOr(engine.pointOf(cell), Cell()).hasBlackWall())
                return std::pair(engine.pointOf(queue[next]), engine.pointOf(cell));
            if (engine.admits(cell, breed) && !seen[cell]) {
                seen[cell] = true;
                queue.push_back(cell);
            }
        }
    }
    return std::nullopt;
}

void checkWall(const Examined& examined, const Engine& engine, Problems& problems) {
    const Board& board = examined.level.board;
    for (int colour = 0; board.walled && colour < kColours; ++colour) {
        const auto gap = findGap(board, engine, Breed::of(Race::Hero, colour));
        if (!gap)
            continue;
        const auto [inside, outside] = *gap;
        problems.push_back(cellWarning(examined, "wall-gap", Tr::tr("The wall has a gap here. Close it."), inside));
        const QPoint place = board.cells.contains(outside) ? outside : inside;
        if (board.cells[place].pieces().isEmpty())
            offerCell(examined, problems.back(), Tr::tr("Add a wall"), place, Cell::wall());
        return;
    }
}

/// Puts a wall beyond each cell that the hero can reach and that is the first or the last of its row.
Edits closeOpenRows(const Collection& collection, int index) {
    const Grid<Cell> old = readBoard(collection.map(index)).board.cells;
    const Grid<quint8> reached = cellsInReach(old);
    const QRect frame = old.bounds().adjusted(-1, 0, 1, 0);
    Grid<Cell> cells = old.reframed(frame, Cell::missing());
    bool growsLeft = false;
    for (int y = 0; y < old.height(); ++y) {
        if (reached[{0, y}] != 0) {
            cells[{0, y}] = Cell::wall();
            growsLeft = true;
        }
        if (const int length = rowLength(old, y); length > 0 && reached[{length - 1, y}] != 0)
            cells[{length + 1, y}] = Cell::wall();
    }
    if (!growsLeft)
        cells = cells.reframed(cells.bounds().adjusted(1, 0, 0, 0));
    return setBoard(collection, index, {cells}).value_or(BoardChange()).edits;
}

/// Warns at the first cell that is in play in a Sokoban file, and not in the original game's reading of it.
void checkRowEnds(const Examined& examined, const Board& original, Problems& problems) {
    const Grid<quint8> here = cellsInPlay(examined.level.board);
    const Grid<quint8> there = cellsInPlay(original);
    const auto first = static_cast<int>(std::ranges::mismatch(here.cells(), there.cells()).in1 - here.cells().begin());
    problems.push_back(cellWarning(examined, "open-row",
                                   Tr::tr("Sokoban programs play this cell, but the Colorban player will not, since it "
                                          "does not lie between two walls of its row."),
                                   {first % here.width(), first / here.width()}));
    if (!examined.map.borrowsBoard() && examined.map.dresses.empty())
        problems.back().fixes = {examined.fix(Tr::tr("Close the rows with walls"), closeOpenRows)};
}

/// Returns whether the hero could leave the board even if each box on a target were a wall.
bool hasRealGap(Board board, const Game& game) {
    const Cell boxOnTarget = Cell().with({Race::Target}).with({Race::Box});
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        if (board.cells[point] == boxOnTarget)
            board.cells[point] = Cell::wall();
    });
    return findGap(board, Engine(board, game), {Race::Hero}).has_value();
}

} // namespace

Problems checkBoard(const Examined& examined) {
    const Engine engine(examined.level.board, examined.level.game);
    Problems problems;
    checkCounts(examined, problems);
    checkPiecesInPlay(examined, engine, problems);
    if (!examined.level.board.reachIsInPlay) {
        checkWall(examined, engine, problems);
        return problems;
    }
    const Board original{examined.level.board.cells, examined.level.board.walled};
    const size_t before = problems.size();
    if (hasRealGap(original, examined.level.game))
        checkWall(examined, Engine(original, examined.level.game), problems);
    if (problems.size() == before)
        checkRowEnds(examined, original, problems);
    return problems;
}

} // namespace triptych::colorban
