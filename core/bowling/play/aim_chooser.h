#pragma once

#include <random>
#include <vector>

namespace triptych::bowling {

/// A good player's hand errs normally, with these standard deviations: in direction, and as a share of the speed.
inline constexpr double kHandErrorDegrees = 1;
inline constexpr double kHandErrorOfSpeed = 0.05;

/// A direction, in degrees to the right of +Y, and a speed.
struct Aim {
    double degrees = 0;
    double speed = 0;

    bool operator==(const Aim&) const = default;
};

/// Returns what a good player really throws in `count` tries at this aim. Each is a fair draw, and together they cover
/// the hand's errors more evenly than independent draws would. A speed may be above the top speed.
std::vector<Aim> erringThrows(const Aim& aim, int count, std::mt19937& random);

/// Finds the aim that downs most pins on average for a hand that errs. Each throw that was tried counts toward every
/// aim that could have led to it, by how likely that is (importance sampling). It knows no physics.
class AimChooser {
public:
    /// `evenDensity` is how many of the throws that will be added are spread evenly, for each degree and unit of speed.
    AimChooser(double evenDensity, double topSpeed) : m_evenDensity(evenDensity), m_topSpeed(topSpeed) {}

    /// Takes the outcome of one throw: an even one, or one that propose() gave.
    void add(const Aim& thrown, int pinsDown) { m_samples.push_back({thrown, pinsDown}); }
    /// Returns about `count` throws to try next, shared among up to `aims` different aims that may be the best. There
    /// are none if no throw has downed a pin.
    std::vector<Aim> propose(int aims, int count, std::mt19937& random);
    /// Returns the aim that is most surely good. At least one throw must have been added.
    Aim best() const;

private:
    struct Sample {
        Aim thrown;
        int pinsDown = 0;
    };

    /// Returns the aims worth a look, by their mean pins plus `daring` standard errors, highest first.
    std::vector<Aim> ranked(double daring) const;

    double m_evenDensity;
    double m_topSpeed;
    std::vector<Sample> m_samples;
    std::vector<std::pair<Aim, int>> m_proposed; ///< each aim, and how many throws it got
};

} // namespace triptych::bowling
