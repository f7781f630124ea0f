#pragma once

#include "core/colorban/solver/bitboards/bit_floor.h"

namespace triptych::colorban::solver {

/// Finds a "PI-corral": an area that the hero is shut out of and that must be opened, whose boxes can only be pushed
/// inward, and all of whose pushes the hero can make now. Any solution can be reordered to start with one of those,
/// with no more pushes than before, so the other boxes need not be tried.
template <int Words>
class PiCorral {
public:
    using Bits = BitBoard<Words>;

    /// The hero can walk to `reach`. A corral must be opened if it has one of the `unfinished` cells.
    PiCorral(const BitFloor<Words>& floor, const Bits& boxes, const Bits& reach, const Bits& unfinished)
        : m_floor(floor), m_boxes(boxes), m_reach(reach), m_shut(floor.floor() & ~boxes & ~reach),
          m_unfinished(unfinished) {}

    /// Returns the boxes of the PI-corral with the fewest pushes, or all boxes if there is no such corral.
    Bits boxesToTry(WorkMeter& meter) const {
        Bits best = m_boxes;
        int fewest = kNoCorral;
        for (Bits rest = m_shut; rest.any() && !meter.mustStop();) {
            const Bits corral = m_floor.flood(Bits::only(rest.first()), m_shut);
            rest = rest & ~corral;
            Bits inside = corral | (m_floor.around(corral) & m_boxes);
            if (const int pushes = countPushes(inside, meter); pushes < fewest) {
                fewest = pushes;
                best = inside & m_boxes;
            }
            // On a large level, it would take too long to grow each corral again from those that it took in.
            constexpr int kMostWordsToTryAll = 3;
            if (Words > kMostWordsToTryAll)
                rest = rest & ~inside;
        }
        return best;
    }

private:
    static constexpr int kNoCorral = 1 << 20;

    // Looks at each push that could be the first to move one of the corral's boxes. A box or a corral that stands in
    // its way might give way earlier, so it is taken into the corral.
    int countPushes(Bits& inside, WorkMeter& meter) const {
        const auto besideReach = m_floor.beside(m_reach);
        while (true) {
            meter.spend(2 * BitFloor<Words>::kWorkPerFlood);
            const Bits barrier = inside & m_boxes;
            const auto possible = m_floor.steps(m_floor.floor() & ~inside, m_floor.floor() & ~barrier);
            typename BitFloor<Words>::Steps now;
            Bits inTheWay;
            for (int side = 0; side < kSides; ++side) {
                const Bits pushed = possible[side] & barrier;
                now[side] = pushed & besideReach[side];
                if ((now[side] & besideReach[opposite(side)]).any())
                    return kNoCorral;
                inTheWay =
                    inTheWay | m_floor.beside(now[side])[side] | m_floor.beside(pushed & ~now[side])[opposite(side)];
            }
            inTheWay = inTheWay & ~inside;
            if (!inTheWay.any())
                return (inside & m_unfinished).any() ? (now[0] | now[1]).count() + (now[2] | now[3]).count()
                                                     : kNoCorral;
            const Bits corrals = m_floor.flood(inTheWay & m_shut, m_shut);
            inside = inside | inTheWay | corrals | (m_floor.around(corrals) & m_boxes);
        }
    }

    const BitFloor<Words>& m_floor;
    Bits m_boxes;
    Bits m_reach;
    Bits m_shut;
    Bits m_unfinished;
};

} // namespace triptych::colorban::solver
