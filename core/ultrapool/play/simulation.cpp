#include "core/ultrapool/play/simulation.h"

#include "core/physics/world.h"

namespace triptych::ultrapool {
namespace {

/// A ball sinks into another by up to this share of its radius before it bounces, which bends a thin hit a little.
constexpr double kStrideInRadii = 0.125;
constexpr double kFlashSeconds = 0.25;

QPointF limited(QPointF velocity, double topSpeed) {
    const double speed = std::hypot(velocity.x(), velocity.y());
    return speed > topSpeed ? velocity * (topSpeed / speed) : velocity;
}

} // namespace

Simulation::Simulation(SharedLayout layout, Balls balls, const Shot& shot, const Constants& constants)
    : m_layout(std::move(layout)), m_constants(constants), m_balls(std::move(balls)), m_collider(m_layout) {
    m_balls[shot.ball].velocity = limited(shot.velocity, constants.topSpeed);
    for (const BallState& ball : m_balls)
        m_over.push_back(m_layout->blockAt(ball.cell()));
}

double Simulation::seconds() const {
    return static_cast<double>(m_steps) / physics::kStepsPerSecond;
}

bool Simulation::isStill() const {
    return m_pulses.empty() && std::ranges::none_of(m_balls, &BallState::isMoving);
}

void Simulation::finish() {
    while (!isStill())
        step();
}

void Simulation::step() {
    double fastest = 0;
    double smallest = kStartRadius;
    for (const BallState& ball : m_balls) {
        fastest = std::max(fastest, QPointF::dotProduct(ball.velocity, ball.velocity));
        smallest = std::min(smallest, ball.pocketed ? smallest : ball.radius);
    }
    const int parts = physics::partsOfStep(std::sqrt(fastest), smallest * kStrideInRadii);
    const double part = physics::kStepSeconds / parts;
    for (int done = 1; done <= parts; ++done) {
        m_now = seconds() + done * part;
        collide(part);
        for (int index = 0; index < std::ssize(m_balls); ++index) {
            if (m_balls[index].isMoving()) {
                meetReflecter(index);
                rollOver(index);
            }
        }
    }
    ++m_steps;
    accelerate(physics::kStepSeconds);
}

void Simulation::accelerate(double seconds) {
    std::erase_if(m_pulses, [this](const Pulse& pulse) { return pulse.until <= m_now; });
    for (BallState& ball : m_balls) {
        if (ball.pocketed)
            continue;
        for (const Pulse& pulse : m_pulses) {
            const Block& block = m_layout->blocks()[pulse.block];
            const QPointF toward = QRectF(block.cells).center() - ball.position;
            // Weaker within a cell of the middle, where the direction flips from step to step.
            const double force = m_constants.pulseForce / std::max(1.0, lengthOf(toward));
            ball.velocity += toward * ((block.kind == Kind::GravityWell ? force : -force) * seconds);
        }
        if (!ball.isMoving())
            continue;
        const double speed = lengthOf(ball.velocity);
        const double left =
            std::min(speed - (m_constants.drag + m_constants.damping * speed) * seconds, m_constants.topSpeed);
        ball.velocity = left > 0 ? ball.velocity * (left / speed) : QPointF();
    }
}

void Simulation::collide(double seconds) {
    std::vector<Contact> contacts = m_collider.move(m_balls, seconds);
    for (const Contact& contact : contacts) {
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
    m_contacts = std::move(contacts);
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

void Simulation::rollOver(int index) {
    BallState& ball = m_balls[index];
    const int block = m_layout->blockAt(ball.cell());
    if (std::exchange(m_over[index], block) == block || block < 0)
        return;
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

void Simulation::resize(BallState& ball, double factor) const {
    const QSize table = m_layout->size();
    const double greatest = std::min(m_constants.greatestRadius, std::min(table.width(), table.height()) / 2.0);
    const double old = std::exchange(ball.radius, std::clamp(ball.radius * factor, m_constants.leastRadius, greatest));
    // A heavier ball at the same speed would be energy from nothing.
    if (ball.radius > old)
        ball.velocity *= old / ball.radius;
}

void Simulation::note(int ball, Event::Met met, int block) {
    m_events.push_back({m_now, ball, met, block});
}

std::map<int, Charge> Simulation::charges() const {
    std::map<int, Charge> charges;
    for (auto event = m_events.rbegin(); event != m_events.rend() && m_now - event->time < kFlashSeconds; ++event) {
        if (event->met == Event::Met::Block)
            charges[event->block] = Charge::Active;
    }
    for (const int block : m_spent)
        charges[block] = std::ranges::count(m_pulses, block, &Pulse::block) > 0 ? Charge::Active : Charge::Recharging;
    return charges;
}

} // namespace triptych::ultrapool
