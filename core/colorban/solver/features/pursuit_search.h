#pragma once

#include "core/colorban/solver/features/goal_heuristic.h"
#include "core/colorban/solver/features/spreading_heuristic.h"
#include "core/colorban/solver/features/tree_search.h"

namespace triptych::colorban::solver {

/// Splits a level in two. A leading tree gets as far as it can from its end of the level, and a pursuing tree comes
/// from the other end toward the leader's best position. They take turns, and a better lead starts the pursuit again.
class PursuitSearch final : public TreeSearch {
public:
    /// The leader either untangles its end of the level, wherever that takes the boxes, or makes for its goals.
    enum class Lead { Spreading, ToGoals };

    /// `direction` is the leader's.
    PursuitSearch(std::shared_ptr<SharedKnowledge> shared, SearchDirection direction, Lead lead, const Style& leading,
                  const Style& pursuing, const WorkMeter& limits);

    Outcome advance() override;
    std::size_t positions() const override {
        return m_leader.positions() + m_earlierPositions + (m_pursuer ? m_pursuer->tree.positions() : 0);
    }
    std::size_t bytes() const override { return m_leader.bytes() + (m_pursuer ? m_pursuer->bytes() : 0); }

private:
    struct Pursuer {
        Pursuer(PursuitSearch& search, std::vector<FloorCell> boxes);
        std::size_t bytes() const { return aim.bytes() + tree.bytes(); }

        GoalTable aim;
        GoalHeuristic heuristic;
        FeatureTree tree;
    };

    void takeAim();

    SearchDirection m_direction;
    Style m_pursuing;
    std::shared_ptr<const GoalTable> m_table;
    std::unique_ptr<Heuristic> m_heuristic;
    FeatureTree m_leader;
    std::unique_ptr<Pursuer> m_pursuer;
    NodeId m_aim = kNoNode;
    /// The work of the leader's turn, which doubles each time.
    std::int64_t m_span;
    std::int64_t m_leadUntil;
    std::int64_t m_pursueUntil = 0;
    std::size_t m_earlierPositions = 0;
};

} // namespace triptych::colorban::solver
