#include "core/colorban/rules/engine.h"

namespace triptych::colorban {

Engine::Engine(const Board& board, const Game& game)
    : m_game(game), m_size(board.cells.size()), m_walled(board.walled), m_reachIsInPlay(board.reachIsInPlay),
      m_stride(m_size.width() + 2), m_offsets{-1, 1, -m_stride, m_stride},
      m_terrain(static_cast<size_t>(m_stride) * (m_size.height() + 2)), m_occupants(m_terrain.size(), kNobody),
      m_claimed(m_terrain.size()) {
    for (int mover = 0; mover < kMoverBreeds; ++mover) {
        for (int met = 0; met < kMoverBreeds; ++met)
            m_meetings[mover][met] = game.outcome(Breed::fromIndex(mover), Breed::fromIndex(met));
    }

    const Grid<quint8> inPlay = cellsInPlay(board);
    int targets = 0;
    Terrain last;
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        const Cell cell = board.cells[point].without(Layer::Mover);
        if (cell != last.cell || last.inPlay != (inPlay[point] != 0))
            last = terrainOf(cell, inPlay[point] != 0);
        m_terrain[cellAt(point)] = last;
        targets += last.homeTo != 0 ? 1 : 0;
    });

    std::vector<int> cells;
    for (const Mover& mover : moversOf(board)) {
        if (mover.breed.race == Race::Hero)
            m_heroes.push_back(static_cast<int>(cells.size()));
        m_breeds.push_back(static_cast<quint8>(mover.breed.index()));
        cells.push_back(cellAt(mover.place));
    }
    m_positions = cells;
    setPositions(cells);
    m_homesToWin = std::min(moverCount(), targets);
    // A leap drops a step from the front, so the list may creep beyond one step for each mover.
    m_steps.resize(2 * cells.size() + 2);
    m_stepIndexes.resize(cells.size());
}

Engine::Terrain Engine::terrainOf(Cell cell, bool inPlay) const {
    Terrain terrain{.cell = cell, .inPlay = inPlay};
    const std::optional<Breed> fixture = cell.fixture();
    for (int index = 0; index < kMoverBreeds; ++index) {
        const Breed mover = Breed::fromIndex(index);
        const auto passes = [&](Breed met) { return m_game.outcome(mover, met) == Interaction::Pass; };
        if (inPlay && passes(cell.ground()) && (!fixture || passes(*fixture)))
            terrain.admitted |= 1U << index;
        if (fixture && isHomeOn(mover, *fixture))
            terrain.homeTo |= 1U << index;
    }
    return terrain;
}

void Engine::setPositions(std::span<const int> cells) {
    Q_ASSERT(cells.size() == m_positions.size());
    for (const int cell : m_positions)
        m_occupants[cell] = kNobody;
    m_homeCount = 0;
    for (int mover = 0; mover < moverCount(); ++mover) {
        m_positions[mover] = cells[mover];
        m_occupants[cells[mover]] = mover;
        m_homeCount += homeValue(mover, cells[mover]);
    }
}

void Engine::shift(std::span<const Step> steps, int Step::* from, int Step::* to) {
    for (const Step& step : steps)
        m_occupants[step.*from] = kNobody;
    for (const Step& step : steps) {
        m_occupants[step.*to] = step.mover;
        m_positions[step.mover] = step.*to;
        m_homeCount += homeValue(step.mover, step.*to) - homeValue(step.mover, step.*from);
    }
}

void Engine::apply(std::span<const Step> steps) {
    shift(steps, &Step::from, &Step::to);
}

void Engine::undo(std::span<const Step> steps) {
    shift(steps, &Step::to, &Step::from);
}

bool Engine::move(Move move) {
    if (!plan(move))
        return false;
    apply(steps());
    return true;
}

Board Engine::board() const {
    Board board{Grid<Cell>(m_size), m_walled, m_reachIsInPlay};
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        const int cell = cellAt(point);
        const Cell below = m_terrain[cell].cell;
        board.cells[point] = moverAt(cell) == kNobody ? below : below.with(breedOf(moverAt(cell)));
    });
    return board;
}

Refusal Engine::refusal() const {
    using enum Refusal::Reason;
    const Terrain& terrain = m_terrain[m_obstacle.cell];
    Refusal refusal{m_obstacle.reason, breedOf(m_obstacle.mover), {}, pointOf(m_obstacle.cell)};
    if (refusal.reason != OutOfPlay) {
        if (moverAt(m_obstacle.cell) != kNobody)
            refusal.met = breedOf(moverAt(m_obstacle.cell));
        return refusal;
    }
    if (!terrain.inPlay)
        return terrain.cell.hasBlackWall() ? Refusal{Blocked, refusal.mover, kBlackWall, refusal.place} : refusal;

    const Breed ground = terrain.cell.ground();
    refusal.met = m_game.outcome(refusal.mover, ground) == Interaction::Block ? ground : *terrain.cell.fixture();
    const bool byColour = !refusal.met.isTarget() && !m_game.blocksEveryone[refusal.met.index()] &&
                          m_game.entry(refusal.mover, refusal.met) == Interaction::None;
    refusal.reason = byColour ? (refusal.met.race == Race::Wall ? OwnWall : OtherGround) : Blocked;
    return refusal;
}

} // namespace triptych::colorban
