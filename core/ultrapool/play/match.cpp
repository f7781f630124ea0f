#include "core/ultrapool/play/match.h"

#include <QHash>

namespace triptych::ultrapool {
namespace {

bool canHoldBall(const TableLayout& layout, QPoint cell) {
    const std::optional<Kind> kind = kindOf(layout.cells().valueOr(cell, codeOf(Kind::Bumper)));
    return kind != Kind::Pocket && kind != Kind::Bumper && kind != Kind::Reflecter;
}

} // namespace

Match::Match() : m_layout(std::make_shared<TableLayout>()) {}

void Match::setTable(SharedTableLayout layout, int playerLimit) {
    m_layout = std::move(layout);
    m_playerLimit = playerLimit;
    restart();
}

void Match::restart() {
    m_rolling.reset();
    m_history.clear();
    m_position = GamePosition::opening(*m_layout, m_playerLimit);
}

bool Match::shoot(const Shot& shot) {
    if (m_rolling || !m_position.mayShoot(shot.ball))
        return false;
    m_last = {m_position, shot, m_history.size()};
    m_history.push_back({m_position, shot});
    m_rolling = std::make_unique<Simulation>(m_layout, m_position.balls, shot, m_constants);
    return true;
}

void Match::advance(int steps) {
    for (; m_rolling && steps > 0; --steps) {
        m_rolling->step();
        if (m_rolling->isStill()) {
            m_position = m_position.after(m_rolling->balls());
            m_rolling.reset();
        }
    }
}

void Match::takeBack() {
    if (m_history.empty())
        return;
    m_rolling.reset();
    m_position = std::move(m_history.back().from);
    m_history.pop_back();
}

GamePosition Match::carriedOver(const GamePosition& old) const {
    QHash<QPoint, const BallState*> byHome;
    for (const BallState& ball : old.balls)
        byHome.insert(ball.home, &ball);
    GamePosition position = GamePosition::opening(*m_layout, m_playerLimit);
    position.turn = old.turn;
    for (BallState& ball : position.balls) {
        const BallState* was = byHome.value(ball.home);
        if (was && was->player == ball.player && (was->pocketed || canHoldBall(*m_layout, was->cell())))
            ball = *was;
    }
    return position;
}

bool Match::isFromTheOpening() const {
    const GamePosition opening = GamePosition::opening(*m_layout, m_playerLimit);
    const GamePosition& first = m_history.empty() ? m_position : m_history.front().from;
    return first.turn == opening.turn && first.balls == opening.balls;
}

void Match::resume(std::vector<Turn> turns, GamePosition position) {
    m_rolling.reset();
    m_history = std::move(turns);
    m_position = std::move(position);
    if (!m_history.empty())
        m_last = {m_history.back().from, m_history.back().shot, m_history.size() - 1};
}

bool Match::repeatLastShot() {
    if (!m_last)
        return false;
    GamePosition position = carriedOver(m_last->from);
    // The same ball if it is still there; else the player's nearest, as it has most likely been moved.
    const BallState& shooter = m_last->from.balls[m_last->shot.ball];
    Shot shot{-1, m_last->shot.velocity};
    const auto distance = [&](int ball) { return (position.balls[ball].home - shooter.home).manhattanLength(); };
    for (int ball = 0; ball < std::ssize(position.balls); ++ball) {
        const bool candidate = position.balls[ball].player == shooter.player && !position.balls[ball].pocketed;
        if (candidate && (shot.ball < 0 || distance(ball) < distance(shot.ball)))
            shot.ball = ball;
    }
    if (!position.mayShoot(shot.ball))
        return false;
    m_rolling.reset();
    m_history.resize(std::min(m_history.size(), m_last->turnsBefore));
    m_position = std::move(position);
    return shoot(shot);
}

} // namespace triptych::ultrapool
