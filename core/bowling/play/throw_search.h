#pragma once

#include "core/bowling/play/steady_throw.h"

#include <QDeadlineTimer>
#include <stop_token>

namespace triptych::bowling {

/// Returns the velocity, to three decimals, for a speed and a direction in degrees to the right of +Y.
Vec2 velocityOf(double degrees, double speed);
/// Returns a velocity's direction in degrees to the right of +Y.
double degreesOf(const Vec2& velocity);

struct Throw {
    Vec2 velocity{};
    int pinsDown = -1; ///< -1 until it has been tried
};

/// First throws, one from each cell of a chart of direction against speed.
struct ThrowMap {
    int columns = 0; ///< from left to right
    int rows = 0;    ///< from slow to fast
    double leftDegrees = 0;
    double rightDegrees = 0;
    double topSpeed = 0;
    std::vector<Throw> cells; ///< row by row

    double degreesPerColumn() const { return (rightDegrees - leftDegrees) / columns; }
};

/// What the search has found so far. It proves nothing about the throws that it did not try.
struct Findings {
    ThrowMap map;
    int pins = 0;
    int throwsTried = 0;
    int bestCell = -1;                 ///< the middle of the widest stretch of a row that downs the most pins
    double windowDegrees = 0;          ///< how far best() may turn and down as many, tried in eighths of a degree
    std::vector<Vec2> clearing;        ///< the fewest throws found that clear the scene, in turn
    Indices unreached;                 ///< pins that no throw has hit or downed; told only by a complete search
    std::optional<SteadyThrow> steady; ///< none until a throw at its aim has been counted
    Throw luckiest;                    ///< of those that were tried for the steady aim
    bool complete = false;

    /// Returns the first throw that downs the most pins, or an untried one if none has been tried.
    Throw best() const {
        return bestCell < 0 || luckiest.pinsDown > map.cells[bestCell].pinsDown ? luckiest : map.cells[bestCell];
    }
};

struct SearchOptions {
    unsigned seed = 1;
    int throws = 900; ///< for the map; about as many again go to the steady aim, and to further throws
    int threads = 1;
    QDeadlineTimer deadline{QDeadlineTimer::Forever};
    bool steadyOnly = false; ///< ends the search once the steady aim is measured
};

/// Fills the map from coarse to fine, finds and measures the steady aim, and follows the best throw with others until
/// the scene is clear. With a deadline, each part leaves time for a steady aim.
/// The result depends on the seed and the number of throws, never on the threads.
Findings searchThrows(const PlayableScene& playable, const SearchOptions& options, const std::stop_token& stop = {},
                      const std::function<void(const Findings&)>& onProgress = {});

} // namespace triptych::bowling
