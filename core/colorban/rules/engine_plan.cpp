// How the engine works out the steps of a move.

#include "core/colorban/rules/engine.h"
#include "core/text/limits.h"

namespace triptych::colorban {
namespace {

/// Twice along the longest line. Only a home-made game that goes round in circles gets deeper.
constexpr int kDeepestChain = 2 * limits::kGridSide;

} // namespace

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
