#include "core/colorban/solver/bitboards/deadlock_detector.h"

#include "core/colorban/solver/bitboards/deadlock_prover.h"
#include "core/colorban/solver/pushes/matching_deadlock.h"

namespace triptych::colorban::solver {
namespace {

template <int Words>
class BitDeadlockDetector final : public DeadlockDetector {
public:
    BitDeadlockDetector(const GoalTable& goalTable, LostPatterns& patterns, WorkMeter& meter)
        : m_floor(goalTable), m_patterns(patterns), m_meter(meter), m_goalCount(int(goalTable.goals().size())),
          m_hasSpareBoxes(goalTable.origins().size() > goalTable.goals().size()), m_matching(goalTable, meter),
          m_prover(m_floor, patterns, meter) {}

    std::optional<Deadlock> glance(Key key, FloorCell hero, FloorCell moved) override {
        if (m_hasSpareBoxes)
            return std::nullopt;
        m_meter.spend(kWorkPerFlood);
        if ((m_floor.frozen(Bits::from(key)) & ~m_floor.goals()).any())
            return Deadlock::Frozen;
        if (m_patterns.matchesAt(key, hero, moved, m_meter))
            return Deadlock::Pattern;
        return std::nullopt;
    }

    std::optional<Deadlock> examine(Key key, FloorCell hero, FloorCell moved) override {
        const Bits boxes = Bits::from(key);
        const Bits reach = m_floor.reachOf(hero, boxes);
        Bits everReached = reach;
        const Bits stuck = neverMoved<false>(boxes, Bits(), everReached);
        if (!m_hasSpareBoxes && (stuck & ~m_floor.goals()).any())
            return Deadlock::OutOfReach;
        if (stuck.any() && boxes.count() == m_goalCount && !m_hasSpareBoxes && areGoalsShut(boxes, stuck, hero))
            return Deadlock::GoalsShut;
        if (m_matching.isDeadlock(key, m_floor.keyOf(stuck)))
            return Deadlock::Matching;
        if (!m_hasSpareBoxes && isProvedLost(boxes, reach, hero, moved))
            return Deadlock::Proved;
        return std::nullopt;
    }

    bool study(Key key, FloorCell hero, int effort) override {
        constexpr int kLeastPositions = 100;
        constexpr int kRetries = 3;
        return !m_hasSpareBoxes && m_prover.proves(Bits::from(key), hero, m_floor.floor(), Looseness::ThreeWays,
                                                   kLeastPositions << effort, kRetries);
    }

    std::size_t bytes() const override { return m_matching.bytes() + m_prover.bytes(); }

private:
    using Bits = BitBoard<Words>;
    static constexpr int kWorkPerFlood = BitFloor<Words>::kWorkPerFlood;

    // Takes away each box that the hero can get to and move, until none is left that it can. The rest can never move.
    template <bool Back>
    Bits neverMoved(Bits boxes, const Bits& walls, Bits& reach) {
        while (true) {
            m_meter.spend(kWorkPerFlood);
            const Bits open = m_floor.floor() & ~boxes & ~walls;
            const Bits moved =
                boxes & m_floor.anyOf(Back ? m_floor.stepsBack(reach, open) : m_floor.steps(reach, open));
            boxes = boxes & ~moved;
            if (!moved.any() || !boxes.any())
                return boxes;
            reach = m_floor.flood(reach, open | moved);
        }
    }

    // Plays from the end, with the hero in each of its regions. A box that can never move then must be there already.
    bool areGoalsShut(const Bits& boxes, const Bits& stuck, FloorCell hero) {
        const Bits open = m_floor.floor() & ~m_floor.goals();
        for (Bits ends = open & m_floor.heroGoals(); ends.any();) {
            Bits reach = m_floor.flood(Bits::only(ends.first()), open);
            ends = ends & ~reach;
            const Bits left = neverMoved<true>(m_floor.goals() & ~stuck, stuck, reach);
            if (!(left & ~boxes).any() && m_floor.flood(reach, m_floor.floor() & ~left & ~stuck).has(hero))
                return false;
        }
        return true;
    }

    // Pushes are lost round a corral that the last one touched. Pulls are lost wherever the hero is hemmed in.
    bool isProvedLost(const Bits& boxes, const Bits& reach, FloorCell hero, FloorCell moved) {
        // This test is made for most positions, so it must be short. What is not decided by then is left to study().
        constexpr int kMostPositions = 30;
        const Bits shut = m_floor.floor() & ~boxes & ~reach;
        if (m_floor.pulls())
            return shut.any() && m_prover.proves(boxes, hero, m_floor.floor(), Looseness::TwoWays, kMostPositions, 0);
        const Bits beside = m_floor.around(Bits::only(moved));
        for (Bits touched = (beside | m_floor.around(beside & boxes)) & shut; touched.any();) {
            const Bits corral = m_floor.flood(Bits::only(touched.first()), shut);
            touched = touched & ~corral;
            Bits barrier = m_floor.around(corral) & boxes;
            barrier = barrier | (m_floor.around(barrier) & boxes);
            if (m_prover.proves(barrier, hero, corral | barrier, Looseness::TwoWays, kMostPositions, 0))
                return true;
        }
        return false;
    }

    BitFloor<Words> m_floor;
    LostPatterns& m_patterns;
    WorkMeter& m_meter;
    int m_goalCount;
    /// With boxes to spare, a few that are lost need not lose the level.
    bool m_hasSpareBoxes;
    MatchingDeadlock m_matching;
    DeadlockProver<Words> m_prover;
};

} // namespace

std::unique_ptr<DeadlockDetector> DeadlockDetector::make(const GoalTable& goalTable, LostPatterns& patterns,
                                                         WorkMeter& meter) {
    return makeForLevel<DeadlockDetector, BitDeadlockDetector>(goalTable.level(), goalTable, patterns, meter);
}

} // namespace triptych::colorban::solver
