#pragma once

#include "core/bowling/play/throw_path.h"

#include <QDeadlineTimer>
#include <span>
#include <stop_token>

namespace triptych::bowling {

/// One throw that a search has tried.
struct Trial {
    Vec2 velocity{};
    std::optional<BodyStates> after; ///< none if the search was stopped first
    ThrowPath path;

    /// Returns how many pins lie below the lower bound afterwards, or -1 if it was stopped.
    int pinsDown() const { return after ? static_cast<int>(after->size()) - 1 - pinsLeft(*after) : -1; }
};

/// Plays a search's throws on several threads, until it is stopped, and keeps count of what they reach.
class ThrowTester {
public:
    /// The scene must outlive the tester.
    ThrowTester(const PlayableScene& playable, int threads, std::stop_token stop);

    /// Sets when the throws that follow are given up.
    void setDeadline(QDeadlineTimer deadline) { m_deadline = deadline; }
    /// Returns whether no more throws should be tried now. If so, it notes that work was left undone.
    bool isOver();
    bool wasCutShort() const { return m_cutShort; }

    /// Returns the states in which a player finds the pins.
    BodyStates settled();
    /// Plays each throw from these states. The outcomes are in the same order, whatever the threads.
    std::vector<Trial> tryAll(const BodyStates& start, std::span<const Vec2> velocities);

    int throwsTried() const { return m_throwsTried; }
    /// Returns the pins that no throw has hit or downed.
    const Indices& unreached() const { return m_unreached; }

private:
    bool mustStop() const;
    Trial play(const BodyStates& start, const Vec2& velocity) const;

    const PlayableScene& m_playable;
    int m_threads;
    std::stop_token m_stop;
    QDeadlineTimer m_deadline{QDeadlineTimer::Forever};
    bool m_cutShort = false;
    int m_throwsTried = 0;
    Indices m_unreached;
};

} // namespace triptych::bowling
