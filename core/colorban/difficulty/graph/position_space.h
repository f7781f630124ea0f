#pragma once

#include "core/colorban/solver/search/position_table.h"
#include "core/colorban/solver/search/search.h"

namespace triptych::colorban::difficulty {

using solver::kNoNode;
using solver::NodeId;

/// One interaction, which leads from a node to another.
struct Edge {
    NodeId to = kNoNode;
    /// These name the piece that is met, before and after. It is the same piece as last time if this edge's `before` is
    /// the last one's `after`.
    std::uint16_t before = 0;
    std::uint16_t after = 0;

    bool operator==(const Edge&) const = default;
};

/// The positions of a map, found as they are asked for. All positions that differ only by walks are one node. Nodes are
/// numbered from 0, which is the start.
class PositionSpace {
public:
    PositionSpace() = default;
    PositionSpace(const PositionSpace&) = delete;
    PositionSpace& operator=(const PositionSpace&) = delete;
    virtual ~PositionSpace() = default;

    /// Appends the node's edges. Interactions that lose at a glance, such as a push into a corner, are left out.
    virtual void addEdges(NodeId node, std::vector<Edge>& edges) = 0;
    /// Returns how many nodes have been found.
    virtual NodeId size() const = 0;
    virtual bool isWon(NodeId node) const = 0;
    /// Returns how far from their targets the boxes look, in steps, if none were in another's way.
    virtual int distance(NodeId node) const = 0;
    /// Returns the work so far, in units that take about as long as one node of a Sokoban level.
    virtual std::size_t work() const = 0;
    /// Tells whether edges may be missing, because the space has outgrown its limit in the middle of a node.
    virtual bool isCutShort() const { return false; }
    /// Tells whether the edges' names always tell two pieces apart.
    virtual bool namesEveryPiece() const { return true; }
    /// Returns the moves that follow these edges from the start to a win.
    virtual std::vector<solver::CellMove> movesAlong(std::span<const Edge> path) = 0;
};

} // namespace triptych::colorban::difficulty
