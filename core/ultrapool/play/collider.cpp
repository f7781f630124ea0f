#include "core/ultrapool/play/collider.h"

#include "core/ultrapool/play/rounded_rect.h"

namespace triptych::ultrapool {
namespace {

/// Bullet is given at most this many touches at once. That takes about a millisecond, so a stop is noticed soon even on
/// a table full of balls, and a usual table never has so many.
constexpr size_t kMostTouchesAtOnce = 128;
/// Each bumper in Bullet's world slows every step, so the world is made anew once it holds this many.
constexpr size_t kMostBumpersKept = 512;
/// Bullet measures the distance to a capsule a little differently, so it is asked about near misses too.
constexpr double kBumperSlack = 1e-3;
/// A ball that has grown, or is squeezed by others, keeps its centre at least this far inside the cushions.
constexpr double kLeastCushionGap = 0.05;

} // namespace

Collider::Collider(SharedTableLayout layout) : m_layout(std::move(layout)), m_size(m_layout->size()) {}

bool Collider::move(Balls& balls, const std::vector<RollingBall>& rolling, double seconds, StopCondition& stop) {
    const bool touchedBefore = !m_touches.empty();
    findTouches(balls, rolling);
    m_contacts.clear();
    double longest = 0;
    const auto roll = [&](BallState& ball) {
        const QPointF way = ball.velocity * seconds;
        ball.position += way;
        longest = std::max(longest, std::abs(way.x()) + std::abs(way.y()));
    };
    if (m_touches.empty()) {
        if (touchedBefore && m_solver)
            m_solver->clear();
        for (const RollingBall& each : rolling)
            roll(balls[each.index]);
    } else {
        bounce(balls, seconds, stop);
        const QRectF inside = QRectF(QPointF(), m_size).marginsRemoved(QMarginsF() + kLeastCushionGap);
        for (BallState& ball : balls) {
            roll(ball);
            ball.position = closestPoint(inside, ball.position);
        }
    }
    m_near.noteTravel(longest);
    return !m_touches.empty();
}

void Collider::findTouches(const Balls& balls, const std::vector<RollingBall>& rolling) {
    m_touches.clear();
    for (const BallPair& pair : m_near.of(balls)) {
        const BallState& one = balls[pair.first];
        const BallState& other = balls[pair.second];
        const QPointF apart = other.position - one.position;
        const double reach = one.solidRadius() + other.solidRadius();
        if (QPointF::dotProduct(apart, apart) <= reach * reach && !one.pocketed && !other.pocketed)
            m_touches.push_back(pair);
    }
    for (const RollingBall& each : rolling) {
        const BallState& ball = balls[each.index];
        if (touchesCushion(ball) || (each.isNearSolid && touchesBumper(ball)))
            m_touches.emplace_back(each.index, each.index);
    }
}

bool Collider::touchesCushion(const BallState& ball) const {
    const QPointF at = ball.position;
    return std::min({at.x(), at.y(), m_size.width() - at.x(), m_size.height() - at.y()}) <= ball.solidRadius();
}

bool Collider::touchesBumper(const BallState& ball) const {
    bool touches = false;
    forEachPoint(cellsRound(ball.position, ball.solidRadius()), [&](QPoint cell) {
        if (const int block = m_layout->blockAt(cell); block >= 0 && m_layout->blocks()[block].kind == Kind::Bumper)
            touches = touches ||
                      shapeOf(m_layout->blocks()[block]).distanceTo(ball.position) <= ball.solidRadius() + kBumperSlack;
    });
    return touches;
}

void Collider::bounce(Balls& balls, double seconds, StopCondition& stop) {
    for (size_t first = 0; first < m_touches.size() && (first == 0 || !stop.isMet()); first += kMostTouchesAtOnce) {
        m_group.clear();
        for (size_t touch = first; touch < std::min(first + kMostTouchesAtOnce, m_touches.size()); ++touch)
            m_group.insert(m_group.end(), {m_touches[touch].first, m_touches[touch].second});
        std::ranges::sort(m_group);
        m_group.erase(std::ranges::unique(m_group).begin(), m_group.end());
        if (!m_solver || m_solver->bumperCount() > kMostBumpersKept)
            m_solver.emplace(m_layout);
        m_near.noteTravel(m_solver->solve(balls, m_group, seconds, m_contacts));
    }
    std::ranges::sort(m_contacts);
    m_contacts.erase(std::ranges::unique(m_contacts).begin(), m_contacts.end());
}

} // namespace triptych::ultrapool
