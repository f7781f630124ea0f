#include "core/colorban/difficulty/curve.h"

#include <algorithm>
#include <numeric>

namespace triptych::colorban {
namespace {

/// A jump is a rise by a whole word of the scale, such as from "easy" to "medium".
constexpr double kJump = 20;
/// A player is used to the last few maps, so going back up after one easy map is no jump.
constexpr std::size_t kRememberedMaps = 3;

} // namespace

std::vector<int> jumpsOf(const DifficultyCurve& curve) {
    std::vector<int> jumps;
    std::vector<double> recent;
    for (int map = 0; map < std::ssize(curve); ++map) {
        const std::optional<double> difficulty = curve[map];
        if (!difficulty)
            continue;
        if (!recent.empty() && *difficulty >= std::ranges::max(recent) + kJump)
            jumps.push_back(map);
        recent.push_back(*difficulty);
        if (recent.size() > kRememberedMaps)
            recent.erase(recent.begin());
    }
    return jumps;
}

std::vector<int> orderByDifficulty(const DifficultyCurve& curve) {
    std::vector<int> order(curve.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int map) { return std::pair(!curve[map], curve[map]); });
    return order;
}

} // namespace triptych::colorban
