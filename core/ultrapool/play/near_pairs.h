#pragma once

#include "core/ultrapool/play/ball_state.h"

namespace triptych::ultrapool {

/// Two indexes into the balls.
using BallPair = std::pair<int, int>;

/// Keeps the pairs of balls that are close enough to touch soon, so that a step need not look at all pairs.
class NearPairs {
public:
    /// Returns a list that holds at least every pair that touches.
    const std::vector<BallPair>& of(const Balls& balls) {
        if (m_slack <= 0)
            rebuild(balls);
        return m_pairs;
    }

    /// Notes that each ball has moved by at most this distance.
    void noteTravel(double distance) { m_slack -= 2 * distance; }
    /// Notes a change other than travel, such as that a ball has grown.
    void invalidate() { m_slack = 0; }

private:
    void rebuild(const Balls& balls);

    /// No two balls that are not listed have a smaller gap between them than this.
    double m_slack = 0;
    std::vector<BallPair> m_pairs;
    /// Each ball's square of a coarse grid, and its index, in order.
    std::vector<std::pair<int, int>> m_bySquare;
};

} // namespace triptych::ultrapool
