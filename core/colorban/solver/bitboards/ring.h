#pragma once

#include "core/colorban/solver/search/search.h"

#include <array>
#include <cstdint>

namespace triptych::colorban::solver {

/// What the eight cells round a box tell about it.
struct Ring {
    /// The free sides fall into groups, within each of which the hero can walk round the box's corners. Each group has
    /// one bit for each of its sides.
    std::array<std::uint8_t, kSides> groups{};
    std::uint8_t groupCount = 0;
    /// What the box adds to the clutter: the passages that it closes, or -1 if it stands alone in the open.
    std::int8_t clutter = -1;
};

/// The rings by their free cells. The bits are, from the lowest: the three cells above from left to right, the cell to
/// the left, the cell to the right, and the three below.
inline constexpr std::array<Ring, 256> kRings = [] {
    // The sides in clockwise order, with the bit of each, and of the corner that follows it.
    constexpr std::array kSideAt{0, 2, 1, 3};
    constexpr std::array kSideBit{3, 1, 4, 6};
    constexpr std::array kCornerBit{0, 2, 7, 5};
    std::array<Ring, 256> rings;
    for (int free = 0; free < 256; ++free) {
        const auto isFree = [&](int at) { return (free >> kSideBit[at % kSides] & 1) != 0; };
        const auto joinsNext = [&](int at) {
            return isFree(at) && isFree(at + 1) && (free >> kCornerBit[at % kSides] & 1);
        };
        Ring& ring = rings[free];
        for (int start = 0; start < kSides; ++start) {
            if (!isFree(start) || joinsNext(start + kSides - 1))
                continue;
            ring.groups[ring.groupCount] = std::uint8_t(1 << kSideAt[start]);
            for (int at = start; joinsNext(at); ++at)
                ring.groups[ring.groupCount] |= std::uint8_t(1 << kSideAt[(at + 1) % kSides]);
            ++ring.groupCount;
            ++ring.clutter;
        }
    }
    rings.back() = {{(1 << kSides) - 1}, 1, -1};
    return rings;
}();

} // namespace triptych::colorban::solver
