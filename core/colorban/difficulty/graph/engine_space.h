#pragma once

#include "core/colorban/difficulty/graph/position_space.h"
#include "core/colorban/solver/general/estimator.h"

namespace triptych::colorban::difficulty {

/// The positions of a map in any game. The rules engine makes every move. A node's positions are stored side by side.
class EngineSpace final : public PositionSpace {
public:
    /// Tells whether the map is small enough, and whether every walk on it can be taken back.
    static bool suits(const Engine& start);

    /// The space stops growing at `workLimit`, also within a node.
    EngineSpace(const Engine& start, std::size_t workLimit);

    void addEdges(NodeId node, std::vector<Edge>& edges) override;
    NodeId size() const override { return NodeId(m_nodes.size()); }
    bool isWon(NodeId node) const override { return m_nodes[node].isWon; }
    int distance(NodeId node) const override { return m_nodes[node].distance; }
    std::size_t work() const override;
    bool isCutShort() const override { return m_isCutShort; }
    bool namesEveryPiece() const override { return m_namesEveryPiece; }
    std::vector<solver::CellMove> movesAlong(std::span<const Edge> path) override;

private:
    struct Node {
        NodeId firstPosition = 0;
        NodeId endPosition = 0;
        int distance = 0;
        bool isWon = false;
    };

    solver::Key keyOf(const Engine& engine);
    NodeId nodeOf(const Engine& engine);
    void addWalks(Node& node);
    std::uint16_t nameOf(int mover);
    std::optional<Edge> edgeOf(Move move);
    template <typename Arrives>
    void walkUntil(const Arrives& arrives, std::vector<solver::CellMove>& moves);

    Engine m_engine;
    /// This one finds the positions of a new node while `m_engine` is in the middle of a move.
    Engine m_walker;
    std::size_t m_workLimit;
    solver::WorkMeter m_meter;
    solver::StepTableCache m_stepTables;
    solver::Estimator m_estimator;
    solver::PositionCodec m_codec;
    solver::PositionTable m_positions;
    std::vector<solver::Word> m_key;
    std::vector<NodeId> m_nodeOfPosition;
    std::vector<Node> m_nodes;
    bool m_isCutShort = false;
    bool m_namesEveryPiece = true;
};

} // namespace triptych::colorban::difficulty
