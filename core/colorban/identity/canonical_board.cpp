#include "core/colorban/identity/canonical_board.h"

#include "core/colorban/identity/areas.h"

#include <algorithm>

namespace triptych::colorban {
namespace {

struct HeroArea {
    Breed breed;
    QPoint place;
    std::vector<QPoint> cells;
};

// Heroes that share a corridor with no side cell cannot pass each other, so they have only their own cells.
std::vector<HeroArea> heroAreas(const Engine& engine, const Board& inside) {
    std::vector<HeroArea> areas;
    for (const int hero : engine.heroes()) {
        const int start = engine.positions()[hero];
        if (!inside.cells[engine.pointOf(start)].mover())
            continue;
        std::vector<int> cells = walkingArea(engine, hero);
        std::ranges::sort(cells);
        const auto isFork = [&](int cell) {
            return std::ranges::count_if(kDirections, [&](Direction direction) {
                       return std::ranges::binary_search(cells, cell + engine.offset(direction));
                   }) > 2;
        };
        const auto hasOther = [&](int cell) { return cell != start && engine.moverAt(cell) != Engine::kNobody; };
        if (!engine.admits(start, engine.breedOf(hero)) ||
            (std::ranges::any_of(cells, hasOther) && std::ranges::none_of(cells, isFork)))
            cells = {start};
        HeroArea& area = areas.emplace_back(HeroArea{engine.breedOf(hero), engine.pointOf(start)});
        for (const int cell : cells)
            area.cells.push_back(engine.pointOf(cell));
    }
    std::ranges::stable_sort(areas, {},
                             [](const HeroArea& area) { return std::pair(area.cells.size(), area.breed.index()); });
    return areas;
}

void fillOriented(CanonicalBoard& form, const Board& inside, QRect frame, std::span<const HeroArea> areas) {
    const QPoint diagonal = form.across + form.down;
    form.origin = {diagonal.x() > 0 ? frame.left() : frame.right(), diagonal.y() > 0 ? frame.top() : frame.bottom()};
    form.board = {Grid<Cell>(form.across.x() != 0 ? frame.size() : frame.size().transposed())};
    forEachPoint(form.board.cells.bounds(), [&](QPoint point) {
        form.board.cells[point] = inside.cells.valueOr(form.originalPoint(point), Cell::wall());
    });

    form.withHeroesFirst = form.board;
    Grid<Cell>& cells = form.withHeroesFirst.cells;
    for (const HeroArea& area : areas)
        cells[form.canonicalPoint(area.place)] = cells[form.canonicalPoint(area.place)].without(Layer::Mover);
    for (const HeroArea& area : areas) {
        const QPoint first = form.canonicalPoint(std::ranges::min(area.cells, {}, [&](QPoint original) {
            const QPoint point = form.canonicalPoint(original);
            return std::tuple(cells[point].mover().has_value(), point.y(), point.x());
        }));
        cells[first] = cells[first].with(area.breed);
    }
}

bool comesBefore(const CanonicalBoard& one, const CanonicalBoard& other) {
    if (one.board.cells.width() != other.board.cells.width())
        return one.board.cells.width() < other.board.cells.width();
    const auto part =
        one.withHeroesFirst != other.withHeroesFirst ? &CanonicalBoard::withHeroesFirst : &CanonicalBoard::board;
    return std::ranges::lexicographical_compare((one.*part).cells.cells(), (other.*part).cells.cells(), {}, &Cell::bits,
                                                &Cell::bits);
}

bool doesOutsideDecide(const Engine& engine, const Board& inside) {
    int movers = 0;
    int targets = 0;
    int homesOutside = engine.homeCount();
    for (const Cell cell : inside.cells.cells()) {
        const std::optional<Breed> mover = cell.mover();
        const std::optional<Breed> fixture = cell.fixture();
        movers += mover ? 1 : 0;
        targets += fixture && fixture->isTarget() ? 1 : 0;
        homesOutside -= mover && fixture && isHomeOn(*mover, *fixture) ? 1 : 0;
    }
    const int needed = engine.homesToWin() - homesOutside;
    return needed != std::min(movers, targets) || (needed == 0 && homesOutside > 0);
}

template <typename MapPoint>
std::vector<Move> movesMapped(const Board& from, const Board& to, std::span<const Move> moves, const MapPoint& map) {
    const std::vector<Mover> before = moversOf(from);
    const std::vector<Mover> after = moversOf(to);
    std::vector<Move> mapped;
    for (const Move move : moves) {
        if (move.hero < 0 || move.hero >= std::ssize(before))
            break;
        const auto hero = std::ranges::find(after, map(before[move.hero].place), &Mover::place);
        if (hero == after.end())
            break;
        const QPoint step = map(stepOf(move.direction)) - map(QPoint());
        mapped.push_back({int(hero - after.begin()), *std::ranges::find(kDirections, step, stepOf)});
    }
    return mapped;
}

} // namespace

QPoint CanonicalBoard::canonicalPoint(QPoint point) const {
    return {QPoint::dotProduct(point - origin, across), QPoint::dotProduct(point - origin, down)};
}

std::vector<Move> CanonicalBoard::originalMoves(const Board& original, std::span<const Move> moves) const {
    return movesMapped(board, original, moves, [this](QPoint point) { return originalPoint(point); });
}

std::vector<Move> CanonicalBoard::canonicalMoves(const Board& original, std::span<const Move> moves) const {
    return movesMapped(original, board, moves, [this](QPoint point) { return canonicalPoint(point); });
}

CanonicalBoard canonicalBoard(const Board& board, const Game& game) {
    const Engine engine(board, game);
    Board inside{Grid<Cell>(board.cells.size(), Cell::wall())};
    QRect frame;
    for (const int cell : activeCells(engine)) {
        const QPoint point = engine.pointOf(cell);
        // A hero that starts out of play can step in but never back, just as if it stood on a wall.
        inside.cells[point] = engine.isInPlay(cell) ? board.cells[point] : board.cells[point].with(kBlackWall);
        frame |= QRect(point, point);
    }
    frame.adjust(-1, -1, 1, 1);
    const std::vector<HeroArea> areas = heroAreas(engine, inside);

    CanonicalBoard best;
    fillOriented(best, inside, frame, areas);
    const bool mayTurn = game.herdSense <= 0 || game.deepnessLimit <= 1;
    for (const Direction direction : kDirections) {
        const QPoint across = stepOf(direction);
        for (const QPoint down : {across.transposed(), -across.transposed()}) {
            // The narrower form comes first, so a wider one need not be made.
            if (!mayTurn ||
                (across.x() != 0 ? frame.width() : frame.height()) > std::min(frame.width(), frame.height()))
                continue;
            CanonicalBoard form{.across = across, .down = down};
            fillOriented(form, inside, frame, areas);
            if (comesBefore(form, best))
                best = std::move(form);
        }
    }
    best.outsideDecides = doesOutsideDecide(engine, inside);
    return best;
}

} // namespace triptych::colorban
