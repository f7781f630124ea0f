#include "core/colorban/rules/engine.h"

#include "core/text/limits.h"

namespace triptych::colorban {
namespace {

/// A chain of this depth goes twice along the longest line. Only a home-made game that goes round in circles gets
/// deeper.
constexpr int kDeepestChain = 2 * limits::kGridSide;

} // namespace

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

bool Engine::plan(Move move) {
    m_firstStep = 0;
    m_endStep = 0;
    m_met = kNobody;
    if (!attempt(move.hero, move.direction, 1, 1))
        return false;
    const bool alone = m_endStep - m_firstStep == 1;
    if (alone && moverAt(m_steps[m_firstStep].to) == kNobody)
        return true;
    if (m_game.herdSense > 0 && m_endStep - m_firstStep >= 2)
        herd();
    return !stepsCollide();
}

bool Engine::refuse(Refusal::Reason reason, int mover, int cell) {
    m_obstacle = {reason, mover, cell};
    return false;
}

int Engine::cellBeyond(int cell, Direction direction, int distance) const {
    if (distance == 1)
        return cell + offset(direction);
    const QPoint point = pointOf(cell) + distance * stepOf(direction);
    return cellAt({std::clamp(point.x(), -1, m_size.width()), std::clamp(point.y(), -1, m_size.height())});
}

bool Engine::hasStep(int mover) const {
    const int index = m_stepIndexes[mover];
    return index >= m_firstStep && index < m_endStep && m_steps[index].mover == mover;
}

bool Engine::attempt(int mover, Direction direction, int depth, int distance, bool mayPull) {
    using enum Refusal::Reason;
    const int from = m_positions[mover];
    const int to = cellBeyond(from, direction, distance);
    // `refusal` tells the edge from a wall or a ground, and only when someone asks.
    if ((m_terrain[to].admitted >> m_breeds[mover] & 1) == 0)
        return refuse(OutOfPlay, mover, to);
    if (hasStep(mover) || m_endStep == std::ssize(m_steps) || depth > kDeepestChain)
        return refuse(Collision, mover, to);
    m_stepIndexes[mover] = m_endStep;
    m_steps[m_endStep++] = {mover, from, to, direction};

    const int other = moverAt(to);
    if (other == kNobody || hasStep(other))
        return true;
    const Interaction interaction = m_meetings[m_breeds[mover]][m_breeds[other]];
    if (interaction == Interaction::Pass)
        return true;
    if (interaction == Interaction::Block)
        return refuse(Blocked, mover, to);
    if (interaction == Interaction::Pull && !mayPull)
        return refuse(NoRoomToPull, mover, to);
    if (depth > m_game.deepnessLimit)
        return refuse(TooDeep, mover, to);
    if (depth == 1)
        m_met = other;
    return interact(interaction, mover, other, direction, depth + 1);
}

bool Engine::interact(Interaction interaction, int mover, int other, Direction direction, int depth) {
    const Direction back = opposite(direction);
    switch (interaction) {
    case Interaction::Push: return attempt(other, direction, depth, 1);
    case Interaction::Swap: return attempt(other, back, depth, 1);
    case Interaction::Pull: --m_endStep; return attempt(mover, back, depth, 1, false) && attempt(other, back, depth, 1);
    case Interaction::Jump: --m_endStep; return attempt(mover, direction, depth, depth);
    case Interaction::Leap:
        if (!attempt(other, back, depth, 2))
            return false;
        m_firstStep = std::min(m_firstStep + 1, m_endStep);
        return true;
    default: Q_UNREACHABLE();
    }
}

void Engine::herd() {
    const Step lead = m_steps[m_firstStep + 1];
    const int sense = std::min(m_game.herdSense, limits::kGridSide);
    const QPoint centre = pointOf(lead.from);
    const QRect square = QRect(centre - QPoint(sense, sense), centre + QPoint(sense, sense)) & QRect({}, m_size);

    // Both the lines, and the cells of a line, go from the far corner when the leader goes right or down.
    const bool forward = lead.direction == Direction::Right || lead.direction == Direction::Down;
    const bool sideways = lead.direction == Direction::Left || lead.direction == Direction::Right;
    const int corner = cellAt(forward ? square.bottomRight() : square.topLeft());
    const int nextLine = -offset(lead.direction);
    const int nextCell = (sideways ? m_stride : 1) * (forward ? -1 : 1);
    const QSize counts = sideways ? square.size() : square.size().transposed();
    for (int line = 0; line < counts.width(); ++line) {
        for (int cell = 0; cell < counts.height(); ++cell)
            follow(corner + line * nextLine + cell * nextCell, lead);
    }
}

void Engine::follow(int cell, const Step& lead) {
    const int mover = moverAt(cell);
    if (mover == kNobody || m_breeds[mover] != m_breeds[lead.mover] || !isInPlay(cell) || hasStep(mover))
        return;
    const int first = m_firstStep;
    const int end = m_endStep;
    if (!attempt(mover, lead.direction, 2, 1)) {
        m_firstStep = first;
        m_endStep = end;
    }
}

bool Engine::stepsCollide() {
    bool collide = false;
    for (const Step& step : steps()) {
        const int occupant = moverAt(step.to);
        if (m_claimed[step.to] != 0 || (occupant != kNobody && !hasStep(occupant)))
            collide = !refuse(Refusal::Reason::Collision, step.mover, step.to);
        m_claimed[step.to] = 1;
    }
    for (const Step& step : steps())
        m_claimed[step.to] = 0;
    return collide;
}

} // namespace triptych::colorban
