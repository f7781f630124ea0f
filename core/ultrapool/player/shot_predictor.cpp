#include "core/ultrapool/player/shot_predictor.h"

#include "core/ultrapool/play/block_effects.h"

#include <QtMath>

namespace triptych::ultrapool {
namespace {

constexpr int kSideCushion = -1;
constexpr int kEndCushion = -2;
/// Within a stride all balls are taken to roll evenly, so damping may take only this share of their speed in one.
constexpr double kMostDampingInStride = 0.25;
constexpr double kLongestStride = 1;
/// A pulse is given as separate pushes, at most this many seconds apart.
constexpr double kSecondsBetweenPushes = 0.3;
/// A shot that has not ended after this many strides is beyond foreseeing, and the balls are left where they are.
constexpr int kMostStrides = 80;
/// Balls that meet part at least this fast, so that rounding cannot make them meet again at once.
constexpr double kLeastPartingSpeed = 0.05;
/// A ball is moved this far into a block that it rolls onto, so that it does not enter it twice.
constexpr double kNudge = 1e-6;

} // namespace

ShotPredictor::ShotPredictor(const Neighbourhood& nearby, const Constants& constants)
    : m_nearby(nearby), m_constants(constants),
      m_stride(kMostDampingInStride / std::max(constants.damping, kMostDampingInStride / kLongestStride)),
      m_pushesInPulse(qCeil(constants.pulseSeconds / kSecondsBetweenPushes)) {}

const Balls& ShotPredictor::predict(const Shot& shot) {
    m_balls = m_nearby.balls;
    m_motions.assign(m_balls.size(), {});
    m_rolling.clear();
    m_pushes.clear();
    m_spent.clear();
    m_now = 0;
    setVelocity(shot.ball, shot.velocity);
    for (int stride = 0; stride < kMostStrides && !(m_rolling.empty() && m_pushes.empty()); ++stride) {
        const bool endsInPush = !m_pushes.empty() && m_pushes.back().time - m_now <= m_stride;
        const double seconds = endsInPush ? std::max(0.0, m_pushes.back().time - m_now) : m_stride;
        planStride(seconds);
        const Hit hit = firstHit();
        advance(hit.share);
        m_now += seconds * hit.share;
        if (hit.other >= 0)
            bounceBalls(hit.ball, hit.other);
        else if (hit.ball >= 0)
            meetFixture(hit.ball);
        else if (endsInPush)
            applyPush();
        std::erase_if(m_rolling, [this](int ball) {
            const bool still = m_motions[ball].speed <= 0;
            if (still)
                m_motions[ball] = {};
            return still;
        });
    }
    return m_balls;
}

void ShotPredictor::setVelocity(int ball, QPointF velocity) {
    Motion& motion = m_motions[ball];
    const double speed = lengthOf(velocity);
    motion.speed = std::min(speed, m_constants.topSpeed);
    if (speed <= 0)
        return;
    motion.direction = velocity / speed;
    findFixture(ball);
    if (std::ranges::find(m_rolling, ball) == m_rolling.end())
        m_rolling.push_back(ball);
}

void ShotPredictor::findFixture(int ball) {
    Motion& motion = m_motions[ball];
    const QPointF from = m_balls[ball].position;
    const double radius = m_balls[ball].solidRadius();
    const auto wayToCushion = [radius](double start, double step, double length) {
        return step == 0 ? kNever : std::max(0.0, ((step > 0 ? length - radius : radius) - start) / step);
    };
    const double across = wayToCushion(from.x(), motion.direction.x(), m_nearby.tableSize.width());
    const double down = wayToCushion(from.y(), motion.direction.y(), m_nearby.tableSize.height());
    motion.wayToFixture = std::min(across, down);
    motion.fixture = across < down ? kSideCushion : kEndCushion;
    for (int block = 0; block < std::ssize(m_nearby.blocks); ++block) {
        const double way =
            m_nearby.blocks[block].shape.wayUntilMet(from, motion.direction, block < m_nearby.solidCount ? radius : 0);
        if (way < motion.wayToFixture) {
            motion.wayToFixture = way;
            motion.fixture = block;
        }
    }
}

void ShotPredictor::planStride(double seconds) {
    const double half = m_constants.damping * seconds / 2;
    for (const int ball : m_rolling) {
        Motion& motion = m_motions[ball];
        const double end = (motion.speed * (1 - half) - m_constants.drag * seconds) / (1 + half);
        motion.seconds = end > 0 ? seconds : motion.speed / (m_constants.drag + m_constants.damping * motion.speed / 2);
        motion.way = (motion.speed + std::max(end, 0.0)) / 2 * motion.seconds;
    }
}

ShotPredictor::Hit ShotPredictor::firstHit() const {
    Hit first;
    for (const int ball : m_rolling) {
        const Motion& motion = m_motions[ball];
        if (motion.wayToFixture < first.share * motion.way)
            first = {motion.wayToFixture / motion.way, ball, -1};
        const QPointF own = motion.direction * motion.way;
        for (int other = 0; other < std::ssize(m_balls); ++other) {
            const QPointF apart = m_balls[other].position - m_balls[ball].position;
            const QPointF way = own - m_motions[other].direction * m_motions[other].way;
            const double closing = QPointF::dotProduct(apart, way);
            const double reach = m_balls[ball].solidRadius() + m_balls[other].solidRadius();
            const double waySquared = QPointF::dotProduct(way, way);
            const double inside = closing * closing - waySquared * (QPointF::dotProduct(apart, apart) - reach * reach);
            if (inside <= 0 || closing <= 0 || m_balls[other].pocketed)
                continue;
            if (const double share = std::max(0.0, (closing - std::sqrt(inside)) / waySquared); share < first.share)
                first = {share, ball, other};
        }
    }
    return first;
}

void ShotPredictor::advance(double share) {
    for (const int ball : m_rolling) {
        Motion& motion = m_motions[ball];
        const double way = motion.way * share;
        m_balls[ball].position += motion.direction * way;
        motion.wayToFixture -= way;
        motion.speed -= m_constants.drag * motion.seconds * share + m_constants.damping * way;
        if (motion.speed < kNudge)
            motion.speed = 0;
    }
}

void ShotPredictor::bounceBalls(int one, int other) {
    const QPointF apart = m_balls[other].position - m_balls[one].position;
    const QPointF normal = apart / lengthOf(apart);
    const QPointF first = m_motions[one].direction * m_motions[one].speed;
    const QPointF second = m_motions[other].direction * m_motions[other].speed;
    const double closing = std::max(QPointF::dotProduct(first - second, normal), kLeastPartingSpeed);
    const QPointF change = normal * (2 * closing / (m_balls[one].mass() + m_balls[other].mass()));
    setVelocity(one, first - change * m_balls[other].mass());
    setVelocity(other, second + change * m_balls[one].mass());
}

void ShotPredictor::meetFixture(int ball) {
    Motion& motion = m_motions[ball];
    BallState& state = m_balls[ball];
    if (motion.fixture < 0) {
        (motion.fixture == kSideCushion ? motion.direction.rx() : motion.direction.ry()) *= -1;
        motion.speed *= m_constants.bounce;
        findFixture(ball);
        return;
    }
    const ShapedBlock& met = m_nearby.blocks[motion.fixture];
    switch (met.block.kind) {
    case Kind::Pocket:
        state.pocketed = true;
        motion.speed = 0;
        return;
    case Kind::Reflecter: motion.direction = -motion.direction; break;
    case Kind::Bumper: {
        const QPointF out = state.position - closestPoint(met.shape.core, state.position);
        motion.direction -= out * (2 * QPointF::dotProduct(motion.direction, out) / QPointF::dotProduct(out, out));
        break;
    }
    case Kind::GravityWell:
    case Kind::Repulser: startPulse(motion.fixture); break;
    case Kind::Enlarger:
    case Kind::Shrinker: {
        const double factor = met.block.kind == Kind::Enlarger ? m_constants.growth : 1 / m_constants.growth;
        const double radius = resizedRadius(state.radius, factor, m_nearby.tableSize, m_constants);
        motion.speed *= std::min(1.0, std::exchange(state.radius, radius) / radius);
        break;
    }
    }
    state.position += motion.direction * kNudge;
    findFixture(ball);
}

void ShotPredictor::startPulse(int block) {
    if (std::ranges::find(m_spent, block) != m_spent.end())
        return;
    m_spent.push_back(block);
    for (int push = 0; push < m_pushesInPulse; ++push)
        m_pushes.push_back({m_now + (push + 0.5) * m_constants.pulseSeconds / m_pushesInPulse, block});
    std::ranges::sort(m_pushes, std::greater(), &Push::time);
}

void ShotPredictor::applyPush() {
    const Block& block = m_nearby.blocks[m_pushes.back().block].block;
    m_pushes.pop_back();
    const double seconds = m_constants.pulseSeconds / m_pushesInPulse;
    for (int ball = 0; ball < std::ssize(m_balls); ++ball) {
        if (!m_balls[ball].pocketed)
            setVelocity(ball, m_motions[ball].direction * m_motions[ball].speed +
                                  pulseAcceleration(block, m_balls[ball].position, m_constants) * seconds);
    }
}

} // namespace triptych::ultrapool
