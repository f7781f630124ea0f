#include "core/colorban/solver/bitboards/run_finder.h"

#include "core/colorban/solver/bitboards/pi_corral.h"
#include "core/colorban/solver/bitboards/ring.h"

namespace triptych::colorban::solver {
namespace {

template <int Words>
class BitRunFinder final : public RunFinder {
public:
    BitRunFinder(const GoalTable& goalTable, WorkMeter& meter)
        : m_floor(goalTable), m_level(goalTable.level()), m_meter(meter),
          m_offsets{-1, 1, -m_level.stride, m_level.stride},
          m_spareBoxes(int(goalTable.origins().size()) - int(goalTable.goals().size())), m_margin(m_level.stride + 1),
          m_rings(m_level.size() + 2 * m_margin), m_spots(m_level.size()), m_commonSpots(m_level.size()) {
        m_floor.floor().forEach([this](int cell) { flipInRings(cell); });
    }

    FloorCell enter(Key boxes, FloorCell hero) override {
        m_boxes = Bits::from(boxes);
        m_reach = m_floor.reachOf(hero, m_boxes);
        m_meter.spend(kWorkPerFlood);
        return FloorCell(m_reach.first());
    }

    bool isAtEnd() const override {
        return !(m_spareBoxes > 0 ? m_floor.goals() & ~m_boxes : m_boxes & ~m_floor.goals()).any() &&
               (m_reach & m_floor.heroGoals()).any();
    }

    int countStranded(Key key) override {
        const Bits aim = Bits::from(key);
        const Bits strays = m_boxes & ~aim;
        const Bits gaps = aim & ~m_boxes;
        const Bits open = m_floor.floor() & ~(m_boxes & aim);
        m_meter.spend(kWorkPerFlood);
        return unreached(gaps, strays, m_floor.steps(open, open), m_floor.pulls()) +
               unreached(strays, gaps, m_floor.stepsBack(open, open), !m_floor.pulls());
    }

    void findSteps(bool opensCorral, std::vector<BoxStep>& steps) override {
        const Bits boxes = opensCorral ? boxesToTry() : m_boxes;
        const auto possible = m_floor.steps(m_reach, m_floor.floor() & ~m_boxes);
        steps.clear();
        for (int side = 0; side < kSides; ++side) {
            const auto toward = std::uint8_t(m_floor.pulls() ? side : opposite(side));
            (possible[side] & boxes).forEach([&](int box) { steps.push_back({FloorCell(box), toward}); });
        }
    }

    void findRuns(FloorCell skipped, Features& features, std::vector<RatedRun>& runs) override {
        const Bits open = m_floor.floor() & ~m_boxes;
        ((m_boxes | m_boxesInRings) & ~(m_boxes & m_boxesInRings)).forEach([this](int cell) { flipInRings(cell); });
        m_boxesInRings = m_boxes;
        features.regions = 1;
        for (Bits shut = open & ~m_reach; shut.any(); ++features.regions)
            shut = shut & ~m_floor.flood(Bits::only(shut.first()), shut);
        // The free cells, less their links, plus their squares of four: the regions, less the loops among them.
        const Bits above = open << m_level.stride;
        features.clutter = (open & ~(open << 1)).count() - (open & above & ~((open & above) << 1)).count();
        m_meter.spend(kWorkPerFlood * (features.regions + 2));

        runs.clear();
        m_firstVisit = ++m_visit;
        const Bits movable = boxesToTry() & m_floor.anyOf(m_floor.steps(m_reach, open));
        movable.forEach([&](int box) {
            if (box != skipped && !m_meter.mustStop())
                addRuns(box, features, runs);
        });
    }

private:
    using Bits = BitBoard<Words>;
    static constexpr int kWorkPerFlood = BitFloor<Words>::kWorkPerFlood;

    /// What is known of a cell as a place for the box whose runs are being found.
    struct Spot {
        /// The rest is valid only if this is the current visit.
        std::uint64_t visit = 0;
        /// For each side, four bits for the sides that the hero can walk to from there.
        std::uint16_t joined = 0;
        std::uint8_t sidesSeen = 0;
        /// The number of regions into which the box cuts its area.
        std::uint8_t parts = 0;
    };

    Bits boxesToTry() {
        if (m_floor.pulls())
            return m_boxes;
        const Bits strays = m_spareBoxes > 0 ? Bits() : m_boxes & ~m_floor.goals();
        const Bits gaps = m_spareBoxes < 0 ? Bits() : m_floor.goals() & ~m_boxes;
        return PiCorral<Words>(m_floor, m_boxes, m_reach, strays | gaps).boxesToTry(m_meter);
    }

    // Counts the wanted cells that no box gets to from `cells` by these steps, if the hero could stand anywhere.
    int unreached(const Bits& wanted, Bits cells, const typename BitFloor<Words>::Steps& steps, bool pulls) {
        const int toLeft = pulls ? 0 : 1;
        for (Bits before; before != cells && (wanted & ~cells).any();) {
            before = cells;
            cells = cells | (cells & steps[toLeft]) >> 1 | (cells & steps[1 - toLeft]) << 1;
            cells =
                cells | (cells & steps[2 + toLeft]) >> m_level.stride | (cells & steps[3 - toLeft]) << m_level.stride;
            m_meter.spend(Words);
        }
        return (wanted & ~cells).count();
    }

    // Tells the eight cells round this one that it has become free, or has ceased to be.
    void flipInRings(int cell) {
        std::uint8_t* centre = m_rings.data() + m_margin + cell;
        const int down = m_level.stride;
        const std::array around{down + 1, down, down - 1, 1, -1, 1 - down, -down, -1 - down};
        for (std::size_t bit = 0; bit < around.size(); ++bit)
            centre[around[bit]] ^= std::uint8_t(1 << bit);
    }
    const Ring& ringAt(int cell) const { return kRings[m_rings[m_margin + cell]]; }

    Bits cellsOnSides(int cell, unsigned sides) const {
        Bits cells;
        for (; sides != 0; sides &= sides - 1)
            cells = cells | Bits::only(cell + m_offsets[std::countr_zero(sides)]);
        return cells;
    }

    // Most cells have one group of sides. Only for the others is there any need to look for a longer way round. If the
    // box that moves parts nothing where it stands, that way is the same as for any other such box, unless it is beside
    // it.
    Spot& spotAt(int cell, const Bits& open) {
        Spot& spot = m_spots[cell];
        if (spot.visit == m_visit)
            return spot;
        const Ring& ring = ringAt(cell);
        const bool isCommon = ring.groupCount > 1 && m_commonCells.has(cell);
        if (isCommon && m_commonSpots[cell].visit == m_firstVisit) {
            spot = m_commonSpots[cell];
        } else {
            spot = findSpot(cell, ring, open);
            if (isCommon)
                m_commonSpots[cell] = spot;
        }
        spot.visit = m_visit;
        return spot;
    }

    Spot findSpot(int cell, const Ring& ring, const Bits& open) {
        Spot spot{m_firstVisit};
        unsigned left = ring.groups[0] | ring.groups[1] | ring.groups[2] | ring.groups[3];
        for (int group = 0; left != 0; ++group) {
            unsigned sides = ring.groups[group] & left;
            if (sides == 0)
                continue;
            if (sides != left) {
                const Bits reach = m_floor.floodUntil(cellsOnSides(cell, sides), open & ~Bits::only(cell),
                                                      cellsOnSides(cell, left & ~sides));
                for (unsigned rest = left & ~sides; rest != 0; rest &= rest - 1)
                    sides |= unsigned(reach.has(cell + m_offsets[std::countr_zero(rest)])) << std::countr_zero(rest);
                m_meter.spend(kWorkPerFlood);
            }
            // The product has a copy of `sides` in the four bits of each of those sides.
            spot.joined |= std::uint16_t(sides * ((sides | sides << 3 | sides << 6 | sides << 9) & 0x1111));
            left &= ~sides;
            ++spot.parts;
        }
        return spot;
    }

    // A breadth-first search, whose queue is the list of runs.
    void addRuns(int box, Features features, std::vector<RatedRun>& runs) {
        const Bits open = (m_floor.floor() & ~m_boxes) | Bits::only(box);
        const auto possible = m_floor.steps(open, open);
        const Bits corral = m_floor.around(Bits::only(box)) & open & ~m_reach;
        flipInRings(box);
        ++m_visit;
        const Bits row = Bits::only(box) | Bits::only(box) << 1 | Bits::only(box) >> 1;
        m_commonCells = ringAt(box).groupCount > 1 ? Bits() : ~(row | row << m_level.stride | row >> m_level.stride);
        Spot& start = spotAt(box, open);
        features.regions -= start.parts;
        features.clutter -= ringAt(box).clutter;
        for (int side = 0; side < kSides; ++side)
            start.sidesSeen |= std::uint8_t(m_reach.has(m_level.next[box][side]) << side);

        const std::size_t first = runs.size();
        int cell = box;
        unsigned sides = start.sidesSeen;
        for (std::size_t next = first;; ++next) {
            sides &= unsigned(possible[0].has(cell)) | unsigned(possible[1].has(cell)) << 1 |
                     unsigned(possible[2].has(cell)) << 2 | unsigned(possible[3].has(cell)) << 3;
            for (; sides != 0; sides &= sides - 1) {
                const int side = std::countr_zero(sides);
                const int to = cell + m_offsets[m_floor.pulls() ? side : opposite(side)];
                Spot& spot = spotAt(to, open);
                if ((spot.sidesSeen >> side & 1) != 0)
                    continue;
                spot.sidesSeen |= std::uint8_t(spot.joined >> (4 * side) & 0xF);
                RatedRun& rated =
                    runs.emplace_back(RatedRun{{FloorCell(box), FloorCell(to), std::uint8_t(side), false}, features});
                rated.features.regions += spot.parts;
                rated.features.clutter += ringAt(to).clutter;
                rated.explores = corral.any() && getsInto(corral, to, side, open);
            }
            if (next == runs.size())
                break;
            cell = runs[next].run.to;
            sides = m_spots[cell].joined >> (4 * runs[next].run.side) & 0xF;
        }
        flipInRings(box);
        constexpr int kWorkPerRun = 4;
        m_meter.spend(2 * kWorkPerFlood + kWorkPerRun * std::int64_t(runs.size() - first));
    }

    bool getsInto(const Bits& corral, int box, int side, const Bits& open) {
        const Bits wanted = Bits::only(corral.first());
        if (m_spots[box].parts == 1)
            return !wanted.has(box);
        m_meter.spend(kWorkPerFlood);
        return (m_floor.floodUntil(Bits::only(box + m_offsets[side]), open & ~Bits::only(box), wanted) & wanted).any();
    }

    BitFloor<Words> m_floor;
    const SokobanLevel& m_level;
    WorkMeter& m_meter;
    std::array<int, kSides> m_offsets;
    int m_spareBoxes;
    Bits m_boxes;
    Bits m_reach;
    /// For each cell, the index of its ring among `m_boxesInRings`. A margin at each end takes the rings off the board.
    int m_margin;
    std::vector<std::uint8_t> m_rings;
    Bits m_boxesInRings;
    std::vector<Spot> m_spots;
    std::uint64_t m_visit = 0;
    /// The spots that hold for several boxes of the position, whose visit is `m_firstVisit`, and the cells for which
    /// the box that moves may use them.
    std::vector<Spot> m_commonSpots;
    std::uint64_t m_firstVisit = 0;
    Bits m_commonCells;
};

} // namespace

std::unique_ptr<RunFinder> RunFinder::make(const GoalTable& goalTable, WorkMeter& meter) {
    return makeForLevel<RunFinder, BitRunFinder>(goalTable.level(), goalTable, meter);
}

} // namespace triptych::colorban::solver
