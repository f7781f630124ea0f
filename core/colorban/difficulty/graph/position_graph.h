#pragma once

#include "core/colorban/difficulty/graph/position_space.h"
#include "core/colorban/rules/engine.h"

#include <functional>

namespace triptych::colorban::difficulty {

/// The positions that a player can get into, explored in the order of the fewest runs that lead to them. A run is a row
/// of interactions with one piece. So the first win that it finds has the fewest changes.
class PositionGraph {
public:
    /// Explores nothing yet. The limit counts about one for each position of a Sokoban level.
    PositionGraph(const Engine& start, std::size_t workLimit);

    enum class Until { Win, End };
    /// Goes on exploring up to the first win or to the last position. It ends early at the work limit, or when
    /// `mustStop` returns true, which it asks about every millisecond.
    void explore(Until until, const std::function<bool()>& mustStop);

    /// Tells whether every position has been explored.
    bool isComplete() const { return m_isComplete; }
    bool hasWin() const { return m_win != kNoNode; }
    /// Returns the fewest changes of piece in any win, if they are proved.
    std::optional<int> fewestChanges() const;
    /// Returns the edges that lead to the first win. There must be one.
    std::vector<Edge> winningPath() const;
    /// Returns the moves that follow the winning path.
    std::vector<Move> winningMoves();

    std::size_t work() const { return m_space ? m_space->work() : 0; }
    NodeId size() const { return NodeId(m_nodes.size()); }
    const PositionSpace& space() const { return *m_space; }
    /// Tells whether the node's edges are known. A won node has none.
    bool isExplored(NodeId node) const { return m_nodes[node].runs != kUnexplored; }
    std::span<const Edge> edgesOf(NodeId node) const {
        return std::span(m_edges).subspan(m_nodes[node].firstEdge, m_nodes[node].edgeCount);
    }

private:
    using EdgeId = std::uint32_t;
    static constexpr int kUnexplored = -1;
    static constexpr EdgeId kNoEdge = ~EdgeId{0};
    static constexpr EdgeId kNotTaken = kNoEdge - 1;

    struct Node {
        EdgeId firstEdge = 0;
        EdgeId edgeCount = 0;
        /// The edge by which it was first reached.
        EdgeId arrival = kNoEdge;
        int runs = kUnexplored;
    };

    void arrive(NodeId node, EdgeId by);
    void follow(EdgeId id);
    void beginNextRun();

    const Engine& m_start;
    std::size_t m_workLimit;
    std::unique_ptr<PositionSpace> m_space;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    /// For each edge, the one before it on its best path.
    std::vector<EdgeId> m_previous;

    int m_runs = 0;
    /// The nodes that take `m_runs` runs, and the edges that such runs use, of which `m_followed` are done.
    std::vector<NodeId> m_layer;
    std::vector<EdgeId> m_queue;
    std::size_t m_followed = 0;
    NodeId m_win = kNoNode;
    bool m_isComplete = false;
};

} // namespace triptych::colorban::difficulty
