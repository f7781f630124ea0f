#pragma once

#include "core/colorban/solver/general/position_codec.h"
#include "core/colorban/solver/general/target_matching.h"
#include "core/colorban/solver/general/team_walks.h"
#include "core/colorban/solver/search/bucket_queue.h"

namespace triptych::colorban::solver {

/// Looks for any solution on a small map with several heroes. All the placements that they can walk to count as one
/// position, of which the other searches would store and rate hundreds.
class TeamSearch final : public Search {
public:
    /// Tells whether the search can take this map: the walks must fit, no hero may have a target, and
    /// no move may pass on along a chain of pieces.
    static bool fits(const Engine& engine);

    TeamSearch(const Engine& start, StepTableCache& cache, const WorkMeter& limits);

    Outcome advance() override;
    std::vector<CellMove> solution() override;
    std::size_t positions() const override { return m_nodes.size(); }
    std::size_t bytes() const override;

private:
    using Spot = TeamWalks::Spot;
    using Placement = TeamWalks::Placement;

    /// An interaction, with the placement in which it is made.
    struct Action {
        Placement placement;
        std::uint8_t hero;
        std::uint8_t side;
    };
    struct Node {
        NodeId parent;
        NodeId arrangement;
        Action action;
        Placement arrival;
        int depth;
    };
    struct Arrangement {
        /// The steps that its boxes are from home.
        int distance;
        /// Its set of placements, or `kNoNode` if it is lost.
        NodeId reached;
    };
    /// What an action leads to, in the node that is being expanded.
    struct Effect {
        NodeId node = kNoNode;
        /// This is `kNoNode` if the rules refuse the action.
        NodeId arrangement = kNoNode;
        /// Where each hero ends, or the wall for one that stays.
        Placement moved{};
    };

    std::span<const Spot> boxesOf(NodeId arrangement) const { return {&m_boxSpots[arrangement], m_boxes.size()}; }
    void markBoxes(NodeId arrangement);
    void addActions(NodeId id, const Placement& placement);
    std::uint8_t actorsOn(Breed breed) const;
    const Effect& effectOf(NodeId id, const Action& action);
    NodeId addArrangement();
    void offer(const Node& node);

    Engine m_engine;
    PositionCodec m_codec;
    Mobility m_mobility;
    TargetMatching m_matching;
    TeamWalks m_walks;
    /// The numbers of the movers that are boxes.
    std::vector<int> m_boxes;
    std::array<std::uint8_t, TeamWalks::kMostHeroes> m_actorsOnHero{};
    PositionTable m_table;
    ChunkedArray<Arrangement> m_arrangements;
    ChunkedArray<Spot> m_boxSpots;
    std::vector<std::vector<Word>> m_reached;
    ChunkedArray<Node> m_nodes;
    BucketQueue m_open;
    std::optional<Node> m_won;
    /// For each spot, in the node that is being expanded: one bit for each hero that can act on the piece there, the
    /// breed of a box there as a bit, and for each axis the breeds of the boxes beside the spot.
    struct Mark {
        std::uint8_t actors = 0;
        std::uint32_t breed = 0;
        std::array<std::uint32_t, 2> breedsBeside{};
    };
    std::vector<Mark> m_marks;
    std::vector<Effect> m_effects;
    std::vector<Placement> m_placements;
    std::vector<Word> m_scratch;
    std::vector<int> m_cells;
    std::vector<Word> m_key;
};

} // namespace triptych::colorban::solver
