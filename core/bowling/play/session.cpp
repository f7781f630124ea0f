#include "core/bowling/play/session.h"

namespace triptych::bowling {
namespace {

constexpr qint64 kFlickMilliseconds = 100;
constexpr double kPixelsASecondAtTopSpeed = 2000;
constexpr double kTrailSpacing = 0.2;

} // namespace

Standing Session::standing() const {
    Standing shown = m_match.standing();
    if (!m_match.isBallInPlay())
        shown[kBall] = {m_match.field().bodies[kBall].location};
    return shown;
}

void Session::throwBall(const Vec2& velocity) {
    // So that a first throw does the same however soon it comes, here, in the search and on the command line.
    if (m_before.empty()) {
        m_match = Match(m_match.field());
        m_match.settle();
    }
    m_before.push_back(m_match.standing());
    m_match.throwBall(velocity);
    m_trail = {m_match.standing()[kBall].position};
}

void Session::advance(int steps) {
    for (int step = 0; step < steps; ++step) {
        m_match.step();
        const Vec3& ball = m_match.standing()[kBall].position;
        if (m_match.isBallInPlay() && glm::distance(ball, m_trail.back()) > kTrailSpacing)
            m_trail.push_back(ball);
    }
}

void Session::takeBack() {
    if (m_before.empty())
        return;
    m_match = Match(m_match.field(), m_before.back());
    m_before.pop_back();
}

void Flick::note(QPointF pixel, qint64 milliseconds) {
    m_samples.emplace_back(pixel, milliseconds);
    while (m_samples.size() > 2 && m_samples[1].second <= milliseconds - kFlickMilliseconds)
        m_samples.pop_front();
}

std::optional<Vec2> Flick::velocity(double topSpeed) const {
    if (m_samples.empty())
        return std::nullopt;
    const QPointF moved = m_samples.back().first - m_samples.front().first;
    const double seconds =
        static_cast<double>(std::max<qint64>(m_samples.back().second - m_samples.front().second, 10)) / 1000;
    const Vec2 share = Vec2(moved.x(), -moved.y()) / seconds / kPixelsASecondAtTopSpeed;
    if (glm::length(share) < 0.02)
        return std::nullopt;
    return share * topSpeed / std::max(glm::length(share), 1.0);
}

} // namespace triptych::bowling
