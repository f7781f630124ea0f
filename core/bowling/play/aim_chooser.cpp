#include "core/bowling/play/aim_chooser.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace triptych::bowling {
namespace {

/// Only the throws that downed most are looked at as aims, so that ranking stays quick after a very large search.
constexpr size_t kMostAims = 2000;
/// Two aims are different if one is this many of the hand's standard deviations from the other.
constexpr double kAimsApart = 1.2;
/// A throw this many standard deviations from an aim says nothing about it.
constexpr double kFarthestError = 4;

double squaredError(const Aim& aim, const Aim& thrown) {
    const double aside = (thrown.degrees - aim.degrees) / kHandErrorDegrees;
    const double faster = (thrown.speed / aim.speed - 1) / kHandErrorOfSpeed;
    return aside * aside + faster * faster;
}

/// Returns the probability density of this throw for a hand with this aim.
double densityOf(const Aim& aim, const Aim& thrown) {
    const double error = squaredError(aim, thrown);
    if (!(error < kFarthestError * kFarthestError))
        return 0;
    return std::exp(-error / 2) / (2 * std::numbers::pi * kHandErrorDegrees * kHandErrorOfSpeed * aim.speed);
}

} // namespace

std::vector<Aim> erringThrows(const Aim& aim, int count, std::mt19937& random) {
    // The R2 sequence from a random start fills the unit square evenly, and Box and Muller's map makes it normal. The
    // standard library's distributions differ from one system to the next.
    constexpr double kPlastic = 1.324717957244746;
    double first = static_cast<double>(random()) / std::mt19937::max();
    double second = static_cast<double>(random()) / std::mt19937::max();
    std::vector<Aim> throws;
    for (int index = 0; index < count; ++index) {
        first = std::fmod(first + 1 / kPlastic, 1);
        second = std::fmod(second + 1 / (kPlastic * kPlastic), 1);
        const double error = std::sqrt(-2 * std::log(1 - first));
        const double angle = 2 * std::numbers::pi * second;
        throws.push_back({aim.degrees + kHandErrorDegrees * error * std::cos(angle),
                          aim.speed * (1 + kHandErrorOfSpeed * error * std::sin(angle))});
    }
    return throws;
}

std::vector<Aim> AimChooser::ranked(double daring) const {
    std::vector<Sample> samples = m_samples;
    std::ranges::stable_sort(samples, std::greater(), &Sample::pinsDown);
    const double most = samples.empty() ? 0 : samples.front().pinsDown;
    std::vector<double> drawn(samples.size(), m_evenDensity);
    for (size_t index = 0; index < samples.size(); ++index) {
        for (const auto& [aim, count] : m_proposed)
            drawn[index] += count * densityOf(aim, samples[index].thrown);
    }
    std::vector<std::pair<double, Aim>> scored;
    for (size_t at = 0; at < std::min(samples.size(), kMostAims) && samples[at].pinsDown > 0; ++at) {
        const Aim aim{samples[at].thrown.degrees, std::min(samples[at].thrown.speed, m_topSpeed)};
        double weights = 0;
        double squaredWeights = 0;
        double pins = 0;
        double squaredPins = 0;
        for (size_t index = 0; index < samples.size(); ++index) {
            const double weight = densityOf(aim, samples[index].thrown) / drawn[index];
            weights += weight;
            squaredWeights += weight * weight;
            pins += weight * samples[index].pinsDown;
            squaredPins += weight * samples[index].pinsDown * samples[index].pinsDown;
        }
        if (weights == 0)
            continue;
        const double mean = pins / weights;
        const double effectiveCount = weights * weights / squaredWeights;
        // A few throws that happen to agree are no proof, so the spread is taken as wide until there are many.
        const double variance = std::max(squaredPins / weights - mean * mean, 0.0) + most * most / 9 / effectiveCount;
        scored.emplace_back(mean + daring * std::sqrt(variance / effectiveCount), aim);
    }
    std::ranges::stable_sort(scored, std::greater(), &std::pair<double, Aim>::first);
    std::vector<Aim> aims;
    std::ranges::transform(scored, std::back_inserter(aims), &std::pair<double, Aim>::second);
    return aims;
}

std::vector<Aim> AimChooser::propose(int aims, int count, std::mt19937& random) {
    std::vector<Aim> chosen;
    for (const Aim& aim : ranked(1)) {
        const auto isApart = [&](const Aim& other) { return squaredError(other, aim) > kAimsApart * kAimsApart; };
        if (std::ssize(chosen) < aims && std::ranges::all_of(chosen, isApart))
            chosen.push_back(aim);
    }
    std::vector<Aim> throws;
    for (const Aim& aim : chosen) {
        const int each = std::max(count / static_cast<int>(chosen.size()), 1);
        m_proposed.emplace_back(aim, each);
        std::ranges::copy(erringThrows(aim, each, random), std::back_inserter(throws));
    }
    return throws;
}

Aim AimChooser::best() const {
    const std::vector<Aim> aims = ranked(-1.5);
    return aims.empty() ? m_samples.front().thrown : aims.front();
}

} // namespace triptych::bowling
