#include "core/bowling/play/session.h"

#include "core/bowling/play/throw_path.h"

namespace triptych::bowling {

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
}

} // namespace triptych::bowling
