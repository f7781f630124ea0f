#pragma once

#include "core/colorban/solver/bitboards/bit_board.h"
#include "core/colorban/solver/pushes/goal_table.h"

namespace triptych::colorban::solver {

/// A level in rows as bit boards, with the rules of a search in one direction.
template <int Words>
class BitFloor {
public:
    using Bits = BitBoard<Words>;
    /// For each side, the cells on which a box can be moved by a hero on that side of it.
    using Steps = std::array<Bits, kSides>;

    /// A flood takes about as long as visiting this many cells one by one.
    static constexpr int kWorkPerFlood = 3 + Words * (Words < 6 ? 3 : 6);

    explicit BitFloor(const GoalTable& goalTable)
        : m_level(goalTable.level()), m_stride(m_level.stride),
          m_pulls(goalTable.direction() == SearchDirection::Backward), m_live(Bits::from(goalTable.live().words())),
          m_goals(Bits::from(goalTable.goalSet().words())) {
        for (int cell = 0; cell < m_level.size(); ++cell) {
            if (m_level.boardCells[cell] != SokobanLevel::kNoFloor)
                m_floor.flip(cell);
        }
        for (const FloorCell cell : m_pulls ? std::vector{m_level.hero} : m_level.heroTargets)
            m_heroGoals.flip(cell);
        if (!m_heroGoals.any())
            m_heroGoals = m_floor;
    }

    const SokobanLevel& level() const { return m_level; }
    bool pulls() const { return m_pulls; }
    const Bits& floor() const { return m_floor; }
    const Bits& live() const { return m_live; }
    const Bits& goals() const { return m_goals; }
    /// Returns the cells on one of which the hero must end.
    const Bits& heroGoals() const { return m_heroGoals; }
    /// Returns the words of a board that the level uses.
    Key keyOf(const Bits& bits) const { return Key(bits.words).first(m_level.words()); }

    /// Returns, for each side, the cells whose neighbour on that side is one of these.
    Steps beside(const Bits& cells) const { return {cells << 1, cells >> 1, cells << m_stride, cells >> m_stride}; }
    /// Returns the neighbours of these cells. Some may be walls.
    Bits around(const Bits& cells) const { return anyOf(beside(cells)); }
    [[gnu::always_inline]] static Bits anyOf(const Steps& steps) { return steps[0] | steps[1] | steps[2] | steps[3]; }

    /// Returns the open cells that can be walked to from `reach`, which must be open too.
    Bits flood(Bits reach, const Bits& open) const {
        for (Bits before; before != reach;) {
            before = reach;
            reach = spread(reach, open);
        }
        return reach;
    }
    /// Does as flood(), but may stop as soon as all `wanted` cells are reached.
    Bits floodUntil(Bits reach, const Bits& open, const Bits& wanted) const {
        for (Bits before; before != reach && (wanted & ~reach).any();) {
            before = reach;
            reach = spread(reach, open);
        }
        return reach;
    }
    Bits reachOf(int hero, const Bits& boxes) const { return flood(Bits::only(hero), m_floor & ~boxes); }

    /// Returns the pushes or pulls that a hero who can stand on `reach` can make, with no box going to a dead cell.
    Steps steps(const Bits& reach, const Bits& open) const { return stepsOf(m_pulls, reach, open, m_live); }
    /// Does as steps() for the other direction, in which no cell counts as dead.
    Steps stepsBack(const Bits& reach, const Bits& open) const { return stepsOf(!m_pulls, reach, open, m_floor); }

    /// These two return where the box and the hero end up, when the hero pushes or pulls it from `side`.
    FloorCell boxAfter(int box, int side) const { return m_level.next[box][m_pulls ? side : opposite(side)]; }
    FloorCell heroAfter(int box, int side) const { return m_level.next[boxAfter(box, side)][side]; }

    /// Returns the boxes that could not move even if the hero could stand anywhere, and all that can move were gone.
    Bits frozen(Bits boxes) const {
        for (Bits before; before != boxes;) {
            before = boxes;
            const Bits open = m_floor & ~boxes;
            boxes = boxes & ~anyOf(steps(open, open));
        }
        return boxes;
    }

private:
    [[gnu::always_inline]] Bits spread(Bits reach, const Bits& open) const {
        reach = ((reach | reach << 1 | reach >> 1) & open).runningOn(open);
        return (reach | reach << m_stride | reach >> m_stride) & open;
    }

    Steps stepsOf(bool pulls, const Bits& reach, const Bits& open, const Bits& live) const {
        if (pulls) {
            const Bits stand = reach & live;
            return {(stand & open << 1) << 1, (stand & open >> 1) >> 1, (stand & open << m_stride) << m_stride,
                    (stand & open >> m_stride) >> m_stride};
        }
        const Bits room = open & live;
        return {reach << 1 & room >> 1, reach >> 1 & room << 1, reach << m_stride & room >> m_stride,
                reach >> m_stride & room << m_stride};
    }

    const SokobanLevel& m_level;
    int m_stride;
    bool m_pulls;
    Bits m_floor;
    Bits m_live;
    Bits m_goals;
    Bits m_heroGoals;
};

/// Makes a `Made<Words>` with the fewest words that hold the level, which must be in rows.
template <typename Base, template <int> typename Made, typename... Arguments>
std::unique_ptr<Base> makeForLevel(const SokobanLevel& level, Arguments&... arguments) {
    std::unique_ptr<Base> made;
    const auto tryWith = [&]<int Words>() {
        if (!made && level.words() <= Words && (level.stride < 64 || BitBoard<Words>::kHasLongRows))
            made = std::make_unique<Made<Words>>(arguments...);
    };
    [&]<int... Words>(std::integer_sequence<int, Words...>) {
        (tryWith.template operator()<Words>(), ...);
    }(std::integer_sequence<int, 1, 2, 3, 4, 6, 8, 12, 20, 40, SokobanLevel::kMostCellsInRows / 64 + 1>());
    return made;
}

} // namespace triptych::colorban::solver
