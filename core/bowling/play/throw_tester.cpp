#include "core/bowling/play/throw_tester.h"

#include "core/work/in_job.h"
#include "core/work/parallel.h"

#include <numeric>

namespace triptych::bowling {

ThrowTester::ThrowTester(const PlayableScene& playable, int threads, std::stop_token stop)
    : m_playable(playable), m_threads(threads), m_stop(std::move(stop)), m_unreached(playable.bodies.size() - 1) {
    std::iota(m_unreached.begin(), m_unreached.end(), 1);
}

bool ThrowTester::mustStop() const {
    checkpoint();
    return m_stop.stop_requested() || m_deadline.hasExpired();
}

bool ThrowTester::isOver() {
    const bool over = mustStop();
    m_cutShort = m_cutShort || over;
    return over;
}

BodyStates ThrowTester::settled() {
    Match match(m_playable);
    match.settle([this] { return isOver(); });
    return match.states();
}

Trial ThrowTester::play(const BodyStates& start, const Vec2& velocity) const {
    // Making a world of thousands of pins takes time too.
    if (mustStop())
        return {velocity};
    Match match(m_playable, start);
    std::optional<ThrowPath> path = traceThrow(match, velocity, [this] { return mustStop(); });
    return path ? Trial{velocity, match.states(), std::move(*path)} : Trial{velocity};
}

std::vector<Trial> ThrowTester::tryAll(const BodyStates& start, std::span<const Vec2> velocities) {
    std::vector<Trial> trials(velocities.size());
    inParallel(static_cast<int>(trials.size()), m_threads, [&](int index) {
        trials[index] = play(start, velocities[index]);
        return true;
    });
    for (const Trial& trial : trials) {
        m_cutShort = m_cutShort || !trial.after;
        if (!trial.after)
            continue;
        ++m_throwsTried;
        std::erase_if(m_unreached, [&](int pin) { return (*trial.after)[pin].struck || (*trial.after)[pin].fallen; });
    }
    return trials;
}

} // namespace triptych::bowling
