#include "core/ultrapool/selfplay/computer_player.h"

#include "core/ultrapool/play/simulation.h"

#include <QtMath>
#include <random>

namespace triptych::ultrapool {
namespace {

constexpr double kWorstAimDegrees = 8;
constexpr double kWorstForceShare = 0.2;

double worthOf(const GamePosition& before, const GamePosition& after) {
    if (after.ballsLeft(before.turn) == 0)
        return after.isOver() && after.winner() == 0 ? -10 : -100;
    if (after.winner() == before.turn)
        return 100;
    double worth = 0;
    for (size_t index = 0; index < before.balls.size(); ++index) {
        if (after.balls[index].pocketed && !before.balls[index].pocketed)
            worth += before.balls[index].player == before.turn ? -1.2 : 1;
    }
    return worth;
}

Shot fumbled(Shot shot, double clumsiness, QRandomGenerator& random) {
    std::normal_distribution<double> noise;
    const double angle = std::atan2(shot.velocity.y(), shot.velocity.x()) +
                         qDegreesToRadians(noise(random) * clumsiness * kWorstAimDegrees);
    const double speed = lengthOf(shot.velocity) * std::max(0.1, 1 + noise(random) * clumsiness * kWorstForceShare);
    return {shot.ball, QPointF(std::cos(angle), std::sin(angle)) * speed};
}

} // namespace

Shot ComputerPlayer::choose(const SharedTableLayout& layout, const GamePosition& position, const Constants& constants,
                            QRandomGenerator& random, const StopCondition& stop) const {
    // A third of the tries are blind, which finds bank shots, and frees a game in which no straight shot works.
    std::vector<Shot> shots = shotIdeas(*layout, position, constants, random);
    shots.resize(std::min<size_t>(shots.size(), tries - tries / 3));
    const size_t planned = shots.size();
    while (std::ssize(shots) < tries)
        shots.push_back(randomShot(position, constants, random));

    Shot best = shots.front();
    double bestWorth = -1000;
    for (size_t index = 0; index < shots.size() && bestWorth < 1; ++index) {
        Simulation trial(layout, position.balls, shots[index], constants, stop);
        trial.finish();
        if (trial.wasStopped())
            break;
        // When nothing goes down, a blind shot is better: it stirs the table, where a failed plan would be tried again.
        const double worth = worthOf(position, position.after(trial.balls())) + (index < planned ? 0 : 0.01);
        if (worth > bestWorth) {
            best = shots[index];
            bestWorth = worth;
        }
    }
    return skill >= 1 ? best : fumbled(best, 1 - skill, random);
}

} // namespace triptych::ultrapool
