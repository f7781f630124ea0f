#include "core/colorban/playtest/backward_play.h"

#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

std::vector<Mover> targetsOf(const Board& board, const Grid<quint8>& inPlay) {
    std::vector<Mover> targets;
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        if (const Breed fixture = board.cells[point].fixture().value_or(kBlackWall);
            fixture.isTarget() && inPlay[point])
            targets.push_back({fixture, point});
    });
    return targets;
}

/// Puts the mover on the free cell in play that is nearest to its place. Returns false if there is none.
bool putNearby(Board& board, const Grid<quint8>& inPlay, const Mover& mover) {
    std::optional<QPoint> best;
    const auto distance = [&](QPoint point) { return (point - mover.place).manhattanLength(); };
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        const Cell cell = board.cells[point];
        const bool isWall = cell.fixture() && !cell.fixture()->isTarget();
        const bool isFree = inPlay[point] && !cell.mover() && (!isWall || point == mover.place);
        if (isFree && (!best || distance(point) < distance(*best)))
            best = point;
    });
    if (best)
        board.cells[*best] = board.cells[*best].with(mover.breed);
    return best.has_value();
}

} // namespace

Result<Board> solvedBoard(const Board& board, const Game& game) {
    const Grid<quint8> inPlay = cellsInPlay(board);
    std::vector<Mover> targets = targetsOf(board, inPlay);
    if (targets.empty())
        return failure(Tr::tr("Draw the places where the boxes are to end first."));
    std::vector<Mover> movers = moversOf(board);
    std::erase_if(movers, [&](const Mover& mover) { return !inPlay[mover.place] && mover.breed.race == Race::Box; });
    Board solved = board;
    for (const Mover& mover : movers)
        solved.cells[mover.place] = solved.cells[mover.place].without(Layer::Mover);
    if (std::ranges::count(movers, Race::Hero, [](const Mover& mover) { return mover.breed.race; }) == 0)
        movers.push_back({{Race::Hero}, targets.front().place});

    // Black goes with any colour, so it is matched last; a mover that is home already stays there.
    const auto rank = [](const Mover& mover, const Mover& target) {
        return std::tuple(!isHomeOn(mover.breed, target.breed), mover.breed.colour != target.breed.colour,
                          mover.place != target.place);
    };
    std::ranges::stable_partition(targets, [](const Mover& target) { return target.breed.colour != kBlack; });
    const bool isWonAlready = Engine(board, game).isWon();
    for (const Mover& target : targets) {
        Breed breed = Breed::of(target.breed.race == Race::Target ? Race::Box : Race::Hero, target.breed.colour);
        const auto fitting =
            std::ranges::min_element(movers, {}, [&](const Mover& each) { return rank(each, target); });
        if (fitting != movers.end() && isHomeOn(fitting->breed, target.breed) &&
            (!isWonAlready || fitting->place == target.place)) {
            breed = fitting->breed;
            movers.erase(fitting);
        } else if (isWonAlready) {
            continue;
        }
        solved.cells[target.place] = solved.cells[target.place].with(breed);
    }
    const bool fits = std::ranges::all_of(movers, [&](const Mover& mover) { return putNearby(solved, inPlay, mover); });
    if (!fits || !Engine(solved, game).isWon())
        return failure(Tr::tr("The pieces cannot be set out in a won position. Look for some outside the walls."));
    return solved;
}

Result<Board> withBoxesAndTargetsSwapped(const Board& board) {
    Board swapped = board;
    std::vector<Mover> heroes;
    bool fits = true;
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        Cell& cell = swapped.cells[point];
        const std::optional<Breed> mover = cell.mover();
        const std::optional<Breed> fixture = cell.fixture();
        const bool hasBox = mover && mover->race == Race::Box;
        const bool hasTarget = fixture && fixture->race == Race::Target;
        if (!hasBox && !hasTarget)
            return;
        fits = fits && (hasTarget || !fixture);
        if (mover && !hasBox)
            heroes.push_back({*mover, point});
        cell = cell.without(Layer::Mover).without(Layer::Fixture);
        cell = hasBox ? cell.with(Breed::of(Race::Target, mover->colour)) : cell;
        cell = hasTarget ? cell.with(Breed::of(Race::Box, fixture->colour)) : cell;
    });
    const Grid<quint8> inPlay = cellsInPlay(board);
    if (!fits || !std::ranges::all_of(heroes, [&](const Mover& hero) { return putNearby(swapped, inPlay, hero); }))
        return failure(Tr::tr("They cannot be swapped, since other pieces are in the way."));
    return swapped;
}

BackwardPlay::BackwardPlay(const Board& solved, const Game& game)
    : m_engine(solved, game), m_movers(moversOf(solved)) {}

int BackwardPlay::pulls() const {
    return static_cast<int>(std::ranges::count(m_line.begin(), m_line.begin() + m_place, true, &Stride::pulls));
}

bool BackwardPlay::queue(const std::vector<Stride>& strides) {
    Engine trial = m_engine;
    const auto refused = std::ranges::find_if_not(
        strides, [&](const Stride& stride) { return moveBackward(trial, stride.move, stride.pulls); });
    if (refused == strides.begin())
        return false;
    m_line.resize(m_place);
    m_line.insert(m_line.end(), strides.begin(), refused);
    return true;
}

void BackwardPlay::seek(int place) {
    place = std::clamp(place, 0, length());
    for (; m_place > place; --m_place)
        m_engine.move({m_line[m_place - 1].move.hero, opposite(m_line[m_place - 1].move.direction)});
    for (; m_place < place; ++m_place)
        moveBackward(m_engine, m_line[m_place].move, m_line[m_place].pulls);
}

bool BackwardPlay::jump(int hero, QPoint cell) {
    const int to = m_engine.cellAt(cell);
    if (pulls() > 0 || !m_engine.admits(to, m_engine.breedOf(hero)) || m_engine.moverAt(to) != Engine::kNobody)
        return false;
    Engine jumped = m_engine;
    std::vector<int> positions(jumped.positions().begin(), jumped.positions().end());
    positions[hero] = to;
    jumped.setPositions(positions);
    if (!jumped.isWon())
        return false;
    m_engine = std::move(jumped);
    m_line.clear();
    m_place = 0;
    return true;
}

std::optional<DesignedStart> BackwardPlay::start() const {
    if (m_engine.isWon())
        return std::nullopt;
    const Board board = m_engine.board();
    Play solution(board, m_engine.game());
    // Movers are numbered in reading order, which is another on the new board.
    const Engine begin = solution.engine();
    for (int place = m_place - 1; place >= 0 && !solution.isWon(); --place) {
        const Move back = m_line[place].move;
        solution.move({begin.moverAt(m_engine.positions()[back.hero]), opposite(back.direction)});
    }
    return solution.isWon() ? std::optional(DesignedStart{board, std::move(solution)}) : std::nullopt;
}

} // namespace triptych::colorban
