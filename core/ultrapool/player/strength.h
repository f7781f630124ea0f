#pragma once

#include <QString>
#include <array>
#include <vector>

namespace triptych::ultrapool {

/// How well the computer plays.
enum class Strength { Beginner, Good, Expert };

inline constexpr std::array kStrengths{Strength::Beginner, Strength::Good, Strength::Expert};

/// One round of a player's choice among shots.
struct TrialRound {
    int shots = 0;   ///< how many of the best shots so far go into the round
    int samples = 0; ///< how many more times each is predicted, with another error of the hand each time
};

/// What makes up a strength: how steady the hand is, and how much the player thinks.
struct PlayerTraits {
    double aimDegrees = 0; ///< the standard deviation of the aim
    double speedShare = 0; ///< the standard deviation of the speed, as a share of it
    /// How much the player minds leaving a rival an easy shot, and how much it likes having one itself, from 0 to 1.
    double caution = 0;
    double ambition = 0;
    /// The first round says how many shots are thought of at all.
    std::vector<TrialRound> rounds;
};

/// Returns the numbers behind a strength.
const PlayerTraits& traitsOf(Strength strength);
/// Returns the name of a strength on the command line and in JSON.
QString keyOf(Strength strength);
/// Returns the translated name of a strength.
QString nameOf(Strength strength);

} // namespace triptych::ultrapool
