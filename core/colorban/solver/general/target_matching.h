#pragma once

#include "core/colorban/solver/general/step_table_cache.h"

namespace triptych::colorban::solver {

/// How far the pieces of one race are from winning: the fewest steps in a matching of them to their targets. A map is
/// won with as many pieces home as there are pieces or targets, whichever is fewer, so the rest go unmatched for free.
class TargetMatching {
public:
    TargetMatching(const Engine& engine, const Mobility& mobility, Race race, StepTableCache& cache, WorkMeter& meter);

    /// Tells whether these pieces have a part in the win at all.
    bool matters() const { return m_matters; }
    /// Returns the fewest steps for the engine's position, or nothing if it is proved lost.
    std::optional<int> distance(const Engine& engine);
    std::size_t bytes() const { return m_bytes; }

private:
    using Cost = Assignment::Cost;

    StepTable makeTable(const Engine& engine, const Mobility& mobility, Breed breed);
    void findFrozen(const Engine& engine);
    bool canStep(const Engine& engine, int mover) const;
    const Cost* frozenRow(const Engine& engine, int mover) const;
    int countAway(const Engine& engine) const;

    WorkMeter& m_meter;
    std::vector<int> m_movers;
    std::vector<int> m_homes;
    /// This is true if every piece needs a target, and false if every target needs a piece.
    bool m_everyPieceHome;
    bool m_matters;
    bool m_tooFew;
    int m_size;
    /// A huge board with many pieces gets no tables, and pieces that are not home are only counted.
    bool m_hasTables = false;
    bool m_findsFrozen = false;
    std::size_t m_bytes = 0;
    Cost m_longest = 0;
    std::array<std::shared_ptr<const StepTable>, kColours> m_tables;
    /// A row for a piece frozen on each target, one for a piece frozen elsewhere, and one for no piece.
    std::vector<Cost> m_fixedRows;
    Assignment m_assignment;
    std::vector<std::uint8_t> m_frozen;
    std::vector<int> m_maybeFrozen;
    std::array<int, kColours> m_movable{};
};

} // namespace triptych::colorban::solver
