#include "core/colorban/difficulty/graph/position_graph.h"

#include "core/colorban/difficulty/graph/engine_space.h"
#include "core/colorban/difficulty/graph/sokoban_space.h"
#include "core/colorban/solver/search/replay.h"
#include "core/work/in_job.h"

namespace triptych::colorban::difficulty {
namespace {

/// This much work takes about a millisecond.
constexpr std::size_t kWorkPerCheck = 1000;
/// Edges are numbered in 32 bits, and this many nodes take some gigabytes.
constexpr std::size_t kMostGraphWork = 30'000'000;

} // namespace

PositionGraph::PositionGraph(const Engine& start, std::size_t workLimit)
    : m_start(start), m_workLimit(std::min(workLimit, kMostGraphWork)), m_space(makeSokobanSpace(start)) {
    if (!m_space && EngineSpace::suits(start))
        m_space = std::make_unique<EngineSpace>(start, m_workLimit);
    if (m_space) {
        m_nodes.resize(1);
        arrive(0, kNoEdge);
    }
}

void PositionGraph::explore(Until until, const std::function<bool()>& mustStop) {
    std::size_t nextCheck = 0;
    while (m_space && !m_isComplete && (until != Until::Win || !hasWin())) {
        const std::size_t work = m_space->work();
        if (work > m_workLimit || m_space->isCutShort())
            return;
        if (work >= nextCheck) {
            nextCheck = work + kWorkPerCheck;
            checkpoint();
            if (mustStop())
                return;
        }
        if (m_followed < m_queue.size())
            follow(m_queue[m_followed++]);
        else
            beginNextRun();
    }
}

void PositionGraph::arrive(NodeId node, EdgeId by) {
    const auto first = EdgeId(m_edges.size());
    if (!m_space->isWon(node))
        m_space->addEdges(node, m_edges);
    else if (!hasWin())
        m_win = node;
    m_nodes.resize(m_space->size());
    m_previous.resize(m_edges.size(), kNotTaken);
    m_nodes[node] = {first, EdgeId(m_edges.size()) - first, by, m_runs};
    m_layer.push_back(node);
}

// A node that fewer runs reach needs no second look: a new run from there costs no more than going on with this one.
void PositionGraph::follow(EdgeId id) {
    const Edge edge = m_edges[id];
    if (!isExplored(edge.to))
        arrive(edge.to, id);
    const Node& node = m_nodes[edge.to];
    if (node.runs != m_runs)
        return;
    for (EdgeId next = node.firstEdge; next < node.firstEdge + node.edgeCount; ++next) {
        if (m_edges[next].before == edge.after && m_previous[next] == kNotTaken) {
            m_previous[next] = id;
            m_queue.push_back(next);
        }
    }
}

void PositionGraph::beginNextRun() {
    m_queue.clear();
    m_followed = 0;
    for (const NodeId id : m_layer) {
        const Node& node = m_nodes[id];
        for (EdgeId next = node.firstEdge; next < node.firstEdge + node.edgeCount; ++next) {
            if (m_previous[next] == kNotTaken) {
                m_previous[next] = node.arrival;
                m_queue.push_back(next);
            }
        }
    }
    m_layer.clear();
    ++m_runs;
    m_isComplete = m_queue.empty();
}

std::optional<int> PositionGraph::fewestChanges() const {
    if (!hasWin() || !m_space->namesEveryPiece())
        return std::nullopt;
    return std::max(0, m_nodes[m_win].runs - 1);
}

std::vector<Edge> PositionGraph::winningPath() const {
    std::vector<Edge> path;
    for (EdgeId id = m_nodes[m_win].arrival; id != kNoEdge; id = m_previous[id])
        path.push_back(m_edges[id]);
    return {path.rbegin(), path.rend()};
}

std::vector<Move> PositionGraph::winningMoves() {
    return solver::movesOf(m_start, m_space->movesAlong(winningPath()));
}

} // namespace triptych::colorban::difficulty
