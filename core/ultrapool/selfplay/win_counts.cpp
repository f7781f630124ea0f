#include "core/ultrapool/selfplay/win_counts.h"

#include <cmath>

namespace triptych::ultrapool {

Rate Rate::of(int hits, int tries) {
    if (tries == 0)
        return {};
    // A normal error is within this many standard deviations 95 times in 100.
    constexpr double kZ = 1.96;
    const double share = static_cast<double>(hits) / tries;
    const double weight = kZ * kZ / tries;
    const double middle = (share + weight / 2) / (1 + weight);
    const double half = kZ * std::sqrt((share * (1 - share) + weight / 4) / tries) / (1 + weight);
    return {share, std::clamp(middle - half, 0.0, share), std::clamp(middle + half, share, 1.0)};
}

} // namespace triptych::ultrapool
