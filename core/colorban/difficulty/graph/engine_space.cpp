#include "core/colorban/difficulty/graph/engine_space.h"

#include "core/work/in_job.h"

#include <algorithm>

namespace triptych::colorban::difficulty {
namespace {

/// Beyond these, a search of all positions gets nowhere, and its tables alone take long to make.
constexpr int kMostEngineCells = 2500;
constexpr int kMostEngineMovers = 40;
/// This many positions, with their walks, take about as long as one node of a Sokoban level.
constexpr std::size_t kPositionsPerWork = 2;
/// Several heroes can give one node millions of positions. This many take about a millisecond.
constexpr NodeId kPositionsPerCheckpoint = 4096;

template <typename Visit>
void forEachMove(const Engine& engine, const Visit& visit) {
    for (const int hero : engine.heroes()) {
        for (const Direction direction : kDirections) {
            const int next = engine.positions()[hero] + engine.offset(direction);
            if (engine.admits(next, engine.breedOf(hero)))
                visit(Move{hero, direction}, engine.moverAt(next) == Engine::kNobody);
        }
    }
}

} // namespace

bool EngineSpace::suits(const Engine& start) {
    const auto mayReturn = [&](int hero) { return start.admits(start.positions()[hero], start.breedOf(hero)); };
    return start.cellCount() <= kMostEngineCells && start.moverCount() <= kMostEngineMovers &&
           std::ranges::all_of(start.heroes(), mayReturn);
}

EngineSpace::EngineSpace(const Engine& start, std::size_t workLimit)
    : m_engine(start), m_walker(start), m_workLimit(workLimit), m_estimator(start, m_stepTables, m_meter),
      m_codec(start), m_positions(m_codec.words()), m_key(m_codec.words()) {
    // A start that is lost at a glance is a node without positions, and so without edges.
    if (nodeOf(m_engine) == kNoNode)
        m_nodes.emplace_back();
}

std::size_t EngineSpace::work() const {
    return m_positions.size() / kPositionsPerWork;
}

solver::Key EngineSpace::keyOf(const Engine& engine) {
    m_codec.encode(engine.positions(), m_key);
    return m_key;
}

NodeId EngineSpace::nodeOf(const Engine& engine) {
    const solver::Key key = keyOf(engine);
    if (const std::optional<NodeId> known = m_positions.find(key))
        return m_nodeOfPosition[*known];
    const std::optional<solver::Estimator::Estimate> estimate = m_estimator.estimate(key);
    if (!estimate)
        return kNoNode;
    Node node{.firstPosition = m_positions.insert(key).id, .distance = estimate->boxSteps};
    addWalks(node);
    m_nodeOfPosition.resize(m_positions.size(), size());
    m_nodes.push_back(node);
    return size() - 1;
}

void EngineSpace::addWalks(Node& node) {
    for (NodeId position = node.firstPosition; position < m_positions.size(); ++position) {
        if (position % kPositionsPerCheckpoint == 0)
            checkpoint();
        if (work() > m_workLimit) {
            m_isCutShort = true;
            break;
        }
        m_codec.decode(m_positions.key(position), m_walker);
        node.isWon = node.isWon || m_walker.isWon();
        forEachMove(m_walker, [&](Move move, bool isWalk) {
            if (isWalk && m_walker.move(move)) {
                m_positions.insert(keyOf(m_walker));
                m_walker.undo(m_walker.steps());
            }
        });
    }
    node.endPosition = m_positions.size();
}

// A box is named by its cell. A hero walks about within a node, so it is named by its breed.
std::uint16_t EngineSpace::nameOf(int mover) {
    const Breed breed = m_engine.breedOf(mover);
    if (breed.race == Race::Box)
        return std::uint16_t(m_engine.positions()[mover]);
    if (std::ranges::count(m_engine.heroes(), breed, [&](int hero) { return m_engine.breedOf(hero); }) > 1)
        m_namesEveryPiece = false;
    return std::uint16_t(m_engine.cellCount() + breed.index());
}

std::optional<Edge> EngineSpace::edgeOf(Move move) {
    if (!m_engine.plan(move) || m_engine.met() == Engine::kNobody)
        return std::nullopt;
    Edge edge{.before = nameOf(m_engine.met())};
    m_engine.apply(m_engine.steps());
    edge.after = nameOf(m_engine.met());
    edge.to = nodeOf(m_engine);
    m_engine.undo(m_engine.steps());
    return edge.to == kNoNode ? std::nullopt : std::optional(edge);
}

void EngineSpace::addEdges(NodeId node, std::vector<Edge>& edges) {
    const auto first = std::ssize(edges);
    const Node range = m_nodes[node];
    for (NodeId position = range.firstPosition; position < range.endPosition && !m_isCutShort; ++position) {
        m_codec.decode(m_positions.key(position), m_engine);
        forEachMove(m_engine, [&](Move move, bool isWalk) {
            const std::optional<Edge> edge = isWalk || m_isCutShort ? std::nullopt : edgeOf(move);
            if (edge && std::find(edges.begin() + first, edges.end(), *edge) == edges.end())
                edges.push_back(*edge);
        });
    }
}

// Takes the shortest walk from the engine's position to one at which `arrives` is true, and leaves the engine there.
template <typename Arrives>
void EngineSpace::walkUntil(const Arrives& arrives, std::vector<solver::CellMove>& moves) {
    solver::PositionTable seen(m_codec.words());
    std::vector<std::pair<NodeId, solver::CellMove>> cameFrom(1);
    NodeId at = seen.insert(keyOf(m_engine)).id;
    for (; at < seen.size(); ++at) {
        m_codec.decode(seen.key(at), m_engine);
        if (arrives())
            break;
        forEachMove(m_engine, [&](Move move, bool isWalk) {
            const solver::CellMove step{m_engine.positions()[move.hero], int(move.direction)};
            if (isWalk && m_engine.move(move)) {
                if (seen.insert(keyOf(m_engine)).isNew)
                    cameFrom.emplace_back(at, step);
                m_engine.undo(m_engine.steps());
            }
        });
    }
    const auto first = std::ssize(moves);
    for (; at != 0 && at < seen.size(); at = cameFrom[at].first)
        moves.push_back(cameFrom[at].second);
    std::reverse(moves.begin() + first, moves.end());
}

std::vector<solver::CellMove> EngineSpace::movesAlong(std::span<const Edge> path) {
    std::vector<solver::CellMove> moves;
    m_codec.decode(m_positions.key(0), m_engine);
    for (const Edge& edge : path) {
        std::optional<Move> found;
        const auto canFollowEdge = [&] {
            forEachMove(m_engine, [&](Move move, bool isWalk) {
                if (!isWalk && !found && edgeOf(move) == edge)
                    found = move;
            });
            return found.has_value();
        };
        walkUntil(canFollowEdge, moves);
        if (!found)
            return {};
        moves.push_back({m_engine.positions()[found->hero], int(found->direction)});
        m_engine.move(*found);
    }
    walkUntil([&] { return m_engine.isWon(); }, moves);
    return moves;
}

} // namespace triptych::colorban::difficulty
