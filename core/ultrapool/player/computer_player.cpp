#include "core/ultrapool/player/computer_player.h"

#include "core/ultrapool/player/position_value.h"
#include "core/ultrapool/player/shot_ideas.h"
#include "core/ultrapool/player/shot_predictor.h"

#include <QtMath>
#include <random>

namespace triptych::ultrapool {
namespace {

/// An error of the hand, in standard deviations.
struct HandError {
    double aim = 0;
    double speed = 0;
};

/// The errors under which a shot is predicted, in this order. They come in opposite pairs, and the first 3, 7 and 15 of
/// them each spread about as a normal error does, so a few give a better mean than as many random ones.
constexpr std::array<HandError, 16> kHandErrors{{{0, 0},
                                                 {1.15, 0.5},
                                                 {-1.15, -0.5},
                                                 {0.5, -1.3},
                                                 {-0.5, 1.3},
                                                 {1.6, -0.3},
                                                 {-1.6, 0.3},
                                                 {0.25, 0.9},
                                                 {-0.25, -0.9},
                                                 {0.8, 1.7},
                                                 {-0.8, -1.7},
                                                 {0.4, -0.1},
                                                 {-0.4, 0.1},
                                                 {2, 0.7},
                                                 {-2, -0.7},
                                                 {0.1, -0.6}}};

/// Two careful players could hide from each other for ever. So caution fades to nothing over this many turns in which
/// no ball goes down, and with each of them a safety is marked down by this share of what a ball is worth.
constexpr double kTurnsOfPatience = 16;
constexpr double kSafetyCostPerTurn = 0.012;

/// The best of many shots is often one whose few predictions happened to miss its risk. So each prediction that sinks
/// one of the player's own balls is marked down by this share of the ball's worth, beyond the loss itself.
constexpr double kOwnLossCost = 0.4;

struct Trial {
    ShotIdea idea;
    double sum = 0; ///< of the values of its predictions
};

Shot withError(const Shot& shot, HandError error, const PlayerTraits& traits) {
    const double angle = qDegreesToRadians(error.aim * traits.aimDegrees);
    const QPointF sideways(-shot.velocity.y(), shot.velocity.x());
    const double factor = std::max(0.1, 1 + error.speed * traits.speedShare);
    return {shot.ball, (shot.velocity * std::cos(angle) + sideways * std::sin(angle)) * factor};
}

double worthOfOwnBall(const Neighbourhood& nearby) {
    ByPlayer<int> fewer = nearby.ballsLeft;
    --fewer[nearby.player];
    return chanceByCounts(nearby.ballsLeft, nearby.player) - chanceByCounts(fewer, nearby.player);
}

/// Keeps the first `count` trials. The best safety always stays, in case all the attacks that look better are luck.
void keepBest(std::vector<Trial>& trials, int count) {
    if (std::ssize(trials) <= count)
        return;
    const auto safety = std::ranges::find_if(trials, [](const Trial& trial) { return trial.idea.isSafety; });
    if (safety != trials.end() && safety - trials.begin() >= count)
        trials[count++] = *safety;
    trials.resize(count);
}

} // namespace

Shot computerShot(const PlayerTraits& traits, const TableLayout& layout, const GamePosition& position,
                  const Constants& constants, QRandomGenerator& random) {
    const Neighbourhood nearby = neighbourhoodOf(layout, position, random);
    ShotPredictor predictor(nearby, constants);
    const double caution = traits.caution * std::max(0.0, 1 - position.turnsWithoutLoss / kTurnsOfPatience);
    const double ballWorth = worthOfOwnBall(nearby);
    const double safetyCost = kSafetyCostPerTurn * (1 + position.turnsWithoutLoss) * ballWorth;

    std::vector<Trial> trials;
    for (const ShotIdea& idea : shotIdeas(nearby, constants, traits.rounds.front().shots, random))
        trials.push_back({idea});
    // The errors are turned round half of the time, so that a table and its mirror image are played alike.
    const double side = random.bounded(2) == 0 ? 1 : -1;
    int sampled = 0;
    for (const TrialRound& round : traits.rounds) {
        keepBest(trials, round.shots);
        for (Trial& trial : trials) {
            // A safety hardly depends on the hand, so one prediction in a round stands for all.
            const int samples = trial.idea.isSafety ? 1 : round.samples;
            double sum = 0;
            for (int sample = sampled; sample < sampled + samples; ++sample) {
                const HandError error = kHandErrors[sample % kHandErrors.size()];
                const Balls& end =
                    predictor.predict(withError(trial.idea.shot, {error.aim * side, error.speed}, traits));
                sum += positionValue(nearby, end, qDegreesToRadians(traits.aimDegrees), caution, traits.ambition);
                if (std::ranges::any_of(std::span(end).first(nearby.ownCount), &BallState::pocketed))
                    sum -= kOwnLossCost * ballWorth;
            }
            trial.sum += (sum / samples - (trial.idea.isSafety ? safetyCost : 0)) * round.samples;
        }
        sampled += round.samples;
        std::ranges::stable_sort(trials, std::greater(), &Trial::sum);
    }
    std::normal_distribution<double> normal;
    const Shot played = withError(trials.front().idea.shot, {normal(random), normal(random)}, traits);
    return {nearby.indexes[played.ball], played.velocity};
}

} // namespace triptych::ultrapool
