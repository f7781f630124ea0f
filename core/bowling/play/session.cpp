#include "core/bowling/play/session.h"

#include "core/bowling/play/throw_path.h"

#include <QDataStream>
#include <QIODevice>
#include <glm/gtc/quaternion.hpp>

namespace triptych::bowling {
namespace {

constexpr quint8 kSavedVersion = 1;
/// No number of a body that is still in play comes near this, so one that does is damaged.
constexpr double kLargestSavedNumber = 1e7;

/// Calls `visit` with each of the state's numbers, in the order in which they are saved.
template <typename State, typename Visit>
void forEachNumber(State& state, Visit visit) {
    for (int axis = 0; axis < 3; ++axis) {
        visit(state.position[axis]);
        visit(state.velocity[axis]);
        visit(state.spin[axis]);
    }
    for (int part = 0; part < 4; ++part)
        visit(state.turn[part]);
}

} // namespace

Session::Session(const PlayableScene& playable, const PlayedThrow& thrown) : m_match(playable, thrown.before) {
    startThrow(thrown.velocity);
}

std::optional<PlayedThrow> Session::lastThrow() const {
    return m_lastVelocity ? std::optional(PlayedThrow{m_before.back(), *m_lastVelocity}) : std::nullopt;
}

QByteArray Session::saved() const {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << kSavedVersion;
    for (size_t moment = 0; moment <= m_before.size(); ++moment) {
        for (const BodyState& state : moment < m_before.size() ? m_before[moment] : m_match.states()) {
            forEachNumber(state, [&](double number) { stream << number; });
            stream << state.fallen << state.resting << state.struck;
        }
    }
    return bytes;
}

std::optional<Session> Session::resumed(const PlayableScene& playable, const QByteArray& bytes) {
    QDataStream stream(bytes);
    quint8 version = 0;
    stream >> version;
    Session session(playable);
    bool sound = version == kSavedVersion && !stream.atEnd();
    while (sound && !stream.atEnd()) {
        for (BodyState& state : session.m_before.emplace_back(playable.bodies.size())) {
            forEachNumber(state, [&](double& number) {
                stream >> number;
                sound = sound && std::abs(number) < kLargestSavedNumber;
            });
            stream >> state.fallen >> state.resting >> state.struck;
            sound = sound && std::abs(glm::length(state.turn) - 1) < 0.01 && stream.status() == QDataStream::Ok;
        }
    }
    if (!sound)
        return std::nullopt;
    // The last of the moments is the present.
    session.takeBack();
    return session;
}

BodyStates Session::states() const {
    BodyStates shown = m_match.states();
    if (!m_match.isBallInPlay())
        shown[kBall] = {m_match.playable().bodies[kBall].location};
    return shown;
}

void Session::throwBall(const Vec2& velocity) {
    // So that a first throw does the same however soon it comes, here, in the search and on the command line.
    if (m_before.empty()) {
        m_match = Match(m_match.playable());
        m_match.settle();
    }
    startThrow(velocity);
}

void Session::startThrow(const Vec2& velocity) {
    m_lastVelocity = velocity;
    m_before.push_back(m_match.states());
    m_match.throwBall(velocity);
    m_trail = {m_match.states()[kBall].position};
}

void Session::advance(int steps) {
    for (int step = 0; step < steps; ++step) {
        m_match.step();
        if (m_match.isBallInPlay())
            extendTrail(m_trail, m_match.states()[kBall].position);
    }
}

void Session::takeBack() {
    if (m_before.empty())
        return;
    m_match = Match(m_match.playable(), m_before.back());
    m_before.pop_back();
    m_lastVelocity.reset();
}

} // namespace triptych::bowling
