#pragma once

#include "core/ultrapool/play/constants.h"
#include "core/ultrapool/player/neighbourhood.h"

namespace triptych::ultrapool {

/// Foresees a shot as a player would: closely for the first few bounces, and roughly after that. It goes from one hit
/// to the next along straight lines, which is some twenty times faster than the Simulation. No game is played with it.
class ShotPredictor {
public:
    /// Both arguments must outlive the predictor.
    ShotPredictor(const Neighbourhood& nearby, const Constants& constants);

    /// Returns where the neighbourhood's balls end after a shot of one of them. It is valid until the next call.
    const Balls& predict(const Shot& shot);

private:
    /// A ball's motion, which is straight until it meets something.
    struct Motion {
        QPointF direction;
        double speed = 0;
        double wayToFixture = 0;
        int fixture = 0; ///< the index of the block that lies ahead, or a cushion
        /// How far and for how long the ball would roll in the current stride.
        double way = 0;
        double seconds = 0;
    };
    /// The first meeting of a stride.
    struct Hit {
        double share = 1; ///< of the stride
        int ball = -1;
        int other = -1; ///< -1 for the ball's fixture
    };
    /// A part of a pulse, given to all balls at one moment.
    struct Push {
        double time = 0;
        int block = 0;
    };

    void setVelocity(int ball, QPointF velocity);
    void findFixture(int ball);
    void planStride(double seconds);
    Hit firstHit() const;
    void advance(double share);
    void bounceBalls(int one, int other);
    void meetFixture(int ball);
    void startPulse(int block);
    void applyPush();

    const Neighbourhood& m_nearby;
    const Constants& m_constants;
    double m_stride;
    int m_pushesInPulse;
    Balls m_balls;
    std::vector<Motion> m_motions;
    std::vector<int> m_rolling;
    std::vector<Push> m_pushes; ///< the latest first
    std::vector<int> m_spent;
    double m_now = 0;
};

} // namespace triptych::ultrapool
