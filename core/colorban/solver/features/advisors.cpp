#include "core/colorban/solver/features/advisors.h"

namespace triptych::colorban::solver {

std::uint64_t scoreOf(const Features& features) {
    std::uint64_t score = 0;
    const auto append = [&score](int value, int bits) {
        score = (score << bits) | std::uint64_t(std::clamp(value, 0, (1 << bits) - 1));
    };
    // The widths add up to 64 bits, and each holds its feature on any ordinary level. Clutter may be negative.
    constexpr int kLeastClutter = -512;
    append(features.outOfPlan, 8);
    append(features.remaining, 12);
    append(features.regions, 8);
    append(features.blockings, 10);
    append(features.clutter - kLeastClutter, 10);
    append(features.distance, 16);
    return score;
}

std::uint64_t scoreOf(const RatedRun& rated, int seed) {
    // The noise is worth up to 15 steps of distance, and so all but never outweighs another feature.
    constexpr int kNoiseBits = 4;
    const std::array words{Word(seed), Word(rated.run.from) << 16 | rated.run.to};
    return scoreOf(rated.features) + (seed == 0 ? 0 : hashOf(words) >> (64 - kNoiseBits));
}

} // namespace triptych::colorban::solver
