#include "core/ultrapool/play/simulation.h"

#include "core/physics/world.h"
#include "core/ultrapool/play/block_effects.h"

#include <QtMath>

namespace triptych::ultrapool {
namespace {

/// A ball sinks into another by up to this share of its radius before it bounces, which bends a thin hit a little.
constexpr double kStrideInRadii = 0.125;
/// A block that was hit looks active for this long, which is just enough to be seen.
constexpr double kFlashSeconds = 0.25;

QPointF limited(QPointF velocity, double topSpeed) {
    const double speed = std::hypot(velocity.x(), velocity.y());
    return speed > topSpeed ? velocity * (topSpeed / speed) : velocity;
}

} // namespace

Simulation::Simulation(SharedTableLayout layout, Balls balls, const Shot& shot, const Constants& constants,
                       StopCondition stop)
    : m_layout(std::move(layout)), m_constants(constants), m_balls(std::move(balls)), m_collider(m_layout),
      m_stop(std::move(stop)) {
    m_balls[shot.ball].velocity = limited(shot.velocity, constants.topSpeed);
    m_cells.reserve(m_balls.size());
    for (const BallState& ball : m_balls)
        m_cells.push_back(ball.cell());
    findRollingBalls();
}

double Simulation::seconds() const {
    return static_cast<double>(m_steps) / physics::kStepsPerSecond;
}

void Simulation::finish() {
    while (!isStill() && !wasStopped())
        step();
}

void Simulation::step() {
    double fastest = 0;
    for (const RollingBall& rolling : m_rolling) {
        const QPointF velocity = m_balls[rolling.index].velocity;
        fastest = std::max(fastest, QPointF::dotProduct(velocity, velocity));
    }
    const double stride = m_smallestRadius * kStrideInRadii;
    const double speedForOnePart = stride * physics::kStepsPerSecond;
    const int parts =
        fastest < speedForOnePart * speedForOnePart ? 1 : physics::partsOfStep(std::sqrt(fastest), stride);
    const double part = physics::kStepSeconds / parts;
    for (int done = 1; done <= parts; ++done) {
        m_now = seconds() + done * part;
        const bool touched = collide(part);
        if (m_stop.isMetAfter(m_balls.size()))
            return;
        if (touched)
            findRollingBalls();
        for (RollingBall& rolling : m_rolling)
            meetBlocks(rolling);
    }
    ++m_steps;
    if (!m_pulses.empty())
        applyPulses(physics::kStepSeconds);
    applyDrag(physics::kStepSeconds);
}

void Simulation::findRollingBalls() {
    m_rolling.clear();
    m_smallestRadius = kStartRadius;
    for (int index = 0; index < std::ssize(m_balls); ++index) {
        const BallState& ball = m_balls[index];
        if (!ball.pocketed)
            m_smallestRadius = std::min(m_smallestRadius, ball.radius);
        if (ball.isMoving())
            m_rolling.push_back({index, isNearSolid(ball, m_cells[index])});
    }
}

bool Simulation::isNearSolid(const BallState& ball, QPoint cell) const {
    const int reach = qCeil(ball.solidRadius());
    bool isNear = false;
    forEachPoint(QRect(cell, cell).adjusted(-reach, -reach, reach, reach), [&](QPoint each) {
        const int block = m_layout->blockAt(each);
        isNear = isNear || (block >= 0 && isSolid(m_layout->blocks()[block].kind));
    });
    return isNear;
}

void Simulation::applyPulses(double seconds) {
    std::erase_if(m_pulses, [this](const Pulse& pulse) { return pulse.until <= m_now; });
    size_t pushed = 0;
    for (BallState& ball : m_balls) {
        if (ball.pocketed || m_stop.isMetAfter(m_pulses.size()))
            continue;
        for (const Pulse& pulse : m_pulses)
            ball.velocity += pulseAcceleration(m_layout->blocks()[pulse.block], ball.position, m_constants) * seconds;
        pushed += ball.isMoving() ? 1 : 0;
    }
    if (pushed != m_rolling.size() || !std::ranges::all_of(m_rolling, [this](const RollingBall& rolling) {
            return m_balls[rolling.index].isMoving();
        }))
        findRollingBalls();
}

void Simulation::applyDrag(double seconds) {
    std::erase_if(m_rolling, [&](const RollingBall& rolling) {
        QPointF& velocity = m_balls[rolling.index].velocity;
        const double speed = lengthOf(velocity);
        const double left =
            std::min(speed - (m_constants.drag + m_constants.damping * speed) * seconds, m_constants.topSpeed);
        velocity = left > 0 ? velocity * (left / speed) : QPointF();
        return left <= 0;
    });
}

bool Simulation::collide(double seconds) {
    if (!m_collider.move(m_balls, m_rolling, seconds, m_stop)) {
        m_contacts.clear();
        return false;
    }
    for (const Contact& contact : m_collider.contacts()) {
        if (std::ranges::binary_search(m_contacts, contact))
            continue;
        switch (contact.with) {
        case Contact::With::Ball: note(contact.ball, Event::Met::Ball); break;
        case Contact::With::Bumper: note(contact.ball, Event::Met::Block, contact.other); break;
        case Contact::With::Cushion:
            // The whole speed is scaled, not only its part across the cushion, so the angle out is the angle in.
            m_balls[contact.ball].velocity *= m_constants.bounce;
            note(contact.ball, Event::Met::Cushion);
            break;
        }
    }
    m_contacts = m_collider.contacts();
    return true;
}

void Simulation::meetBlocks(RollingBall& rolling) {
    const BallState& ball = m_balls[rolling.index];
    if (ball.pocketed)
        return;
    const QPoint cell = ball.cell();
    const QPoint before = std::exchange(m_cells[rolling.index], cell);
    if (rolling.isNearSolid || cell != before)
        meetReflecter(rolling.index);
    if (cell == before)
        return;
    if (m_onCellEntered)
        m_onCellEntered(rolling.index, cell);
    if (const int block = m_layout->blockAt(cell); block >= 0 && block != m_layout->blockAt(before))
        rollOnto(rolling.index, block);
    rolling.isNearSolid = isNearSolid(ball, cell);
}

void Simulation::meetReflecter(int index) {
    BallState& ball = m_balls[index];
    int met = -1;
    forEachPoint(cellsRound(ball.position, ball.solidRadius()), [&](QPoint cell) {
        const int block = m_layout->blockAt(cell);
        if (block < 0 || m_layout->blocks()[block].kind != Kind::Reflecter)
            return;
        const QPointF toward = closestPoint(m_layout->blocks()[block].cells, ball.position) - ball.position;
        if (lengthOf(toward) <= ball.solidRadius() && QPointF::dotProduct(toward, ball.velocity) > 0)
            met = block;
    });
    if (met < 0)
        return;
    ball.velocity = -ball.velocity;
    // A ball that a well holds against a reflecter is turned back in every step, which is one touch.
    const bool held = !m_events.empty() && m_events.back().ball == index && m_events.back().block == met &&
                      m_now - m_events.back().time < kFlashSeconds;
    if (!held)
        note(index, Event::Met::Block, met);
}

void Simulation::rollOnto(int index, int block) {
    BallState& ball = m_balls[index];
    switch (m_layout->blocks()[block].kind) {
    case Kind::Pocket:
        ball.pocketed = true;
        ball.velocity = {};
        break;
    case Kind::GravityWell:
    case Kind::Repulser:
        if (!m_spent.insert(block).second)
            return;
        m_pulses.push_back({block, m_now + m_constants.pulseSeconds});
        break;
    case Kind::Enlarger: resize(ball, m_constants.growth); break;
    case Kind::Shrinker: resize(ball, 1 / m_constants.growth); break;
    case Kind::Reflecter:
    case Kind::Bumper: return;
    }
    note(index, Event::Met::Block, block);
}

void Simulation::resize(BallState& ball, double factor) {
    const double old = std::exchange(ball.radius, resizedRadius(ball.radius, factor, m_layout->size(), m_constants));
    // A heavier ball at the same speed would be energy from nothing.
    if (ball.radius > old)
        ball.velocity *= old / ball.radius;
    m_smallestRadius = std::min(m_smallestRadius, ball.radius);
    m_collider.noteResize();
}

void Simulation::note(int ball, Event::Met met, int block) {
    m_events.push_back({m_now, ball, met, block});
}

std::map<int, BlockState> Simulation::blockStates() const {
    std::map<int, BlockState> blockStates;
    for (auto event = m_events.rbegin(); event != m_events.rend() && m_now - event->time < kFlashSeconds; ++event) {
        if (event->met == Event::Met::Block)
            blockStates[event->block] = BlockState::Active;
    }
    for (const int block : m_spent)
        blockStates[block] =
            std::ranges::count(m_pulses, block, &Pulse::block) > 0 ? BlockState::Active : BlockState::Recharging;
    return blockStates;
}

} // namespace triptych::ultrapool
