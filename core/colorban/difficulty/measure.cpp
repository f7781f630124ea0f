#include "core/colorban/difficulty/measure.h"

#include "core/work/in_job.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace triptych::colorban::difficulty {
namespace {

/// The random player's chances are worked out in sweeps over the positions that can be won. Each sweep lets the player
/// turn away from the win once more, so their number is the player's patience. A large map gets fewer, to save time.
constexpr std::size_t kMostSweeps = 25;
constexpr std::size_t kFewestSweeps = 4;
constexpr std::size_t kPositionsToSweep = 500'000;

/// The nodes from which the map can be won, the nearest to a win first.
struct WinnableNodes {
    std::vector<NodeId> order;
    /// For each node of the graph, its place in `order`, or `kNoNode` if it is lost.
    std::vector<NodeId> places;
    int fewestInteractions = 0;
};

WinnableNodes winnableNodes(const PositionGraph& graph) {
    // The sources of the edges into node n are those from firsts[n] up to firsts[n + 1].
    std::vector<std::uint32_t> firsts(graph.size() + 1);
    for (NodeId node = 0; node < graph.size(); ++node) {
        for (const Edge& edge : graph.edgesOf(node))
            ++firsts[edge.to];
    }
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    std::vector<NodeId> sources(firsts.back());
    WinnableNodes winnable{.places = std::vector(graph.size(), kNoNode)};
    std::vector<int> steps;
    const auto add = [&](NodeId node, int stepsToWin) {
        winnable.places[node] = NodeId(winnable.order.size());
        winnable.order.push_back(node);
        steps.push_back(stepsToWin);
    };
    for (NodeId node = 0; node < graph.size(); ++node) {
        for (const Edge& edge : graph.edgesOf(node))
            sources[--firsts[edge.to]] = node;
        if (graph.space().isWon(node))
            add(node, 0);
    }
    for (std::size_t place = 0; place < winnable.order.size(); ++place) {
        const NodeId node = winnable.order[place];
        for (std::uint32_t i = firsts[node]; i < firsts[node + 1]; ++i) {
            if (winnable.places[sources[i]] == kNoNode)
                add(sources[i], steps[place] + 1);
        }
    }
    winnable.fewestInteractions = steps[winnable.places[0]];
    return winnable;
}

double chanceOfRandomWin(const PositionGraph& graph, const WinnableNodes& winnable,
                         const std::function<bool()>& mustStop) {
    // The edges are copied in the order of the sweeps, which keeps them in the processor's cache.
    std::vector<NodeId> nexts;
    std::vector<std::pair<std::size_t, double>> endsAndShares;
    std::vector<double> chances;
    for (const NodeId node : winnable.order) {
        for (const Edge& edge : graph.edgesOf(node)) {
            if (winnable.places[edge.to] != kNoNode)
                nexts.push_back(winnable.places[edge.to]);
        }
        endsAndShares.emplace_back(nexts.size(), 1.0 / double(std::max<std::size_t>(graph.edgesOf(node).size(), 1)));
        chances.push_back(graph.space().isWon(node) ? 1 : 0);
    }
    const std::size_t wins = std::ranges::count(chances, 1.0);
    const std::size_t sweeps = std::clamp(kPositionsToSweep / chances.size(), kFewestSweeps, kMostSweeps);
    for (std::size_t sweep = 0; sweep < sweeps && !mustStop(); ++sweep) {
        checkpoint();
        for (std::size_t place = wins, next = 0; place < chances.size(); ++place) {
            double sum = 0;
            for (; next < endsAndShares[place].first; ++next)
                sum += chances[nexts[next]];
            chances[place] = sum * endsAndShares[place].second;
        }
    }
    return chances[winnable.places[0]];
}

} // namespace

Features measureSolution(Engine start, std::span<const Move> moves) {
    Features features;
    std::vector<bool> hasMoved(start.moverCount());
    int last = Engine::kNobody;
    for (const Move move : moves) {
        if (!start.move(move) || start.met() == Engine::kNobody)
            continue;
        ++features.interactions;
        if (last != Engine::kNobody && start.met() != last) {
            ++features.changes;
            features.returns += hasMoved[start.met()] ? 1 : 0;
        }
        last = start.met();
        hasMoved[last] = true;
    }
    return features;
}

void measureGraph(const PositionGraph& graph, Features& features, const std::function<bool()>& mustStop) {
    const WinnableNodes winnable = winnableNodes(graph);
    const double chance = std::max(chanceOfRandomWin(graph, winnable, mustStop), std::numeric_limits<double>::min());
    PlayFeatures play{.surprise = std::max(0.0, -std::log(chance))};
    NodeId node = 0;
    for (const Edge& taken : graph.winningPath()) {
        const auto leadsNearer = [&](const Edge& edge) {
            return graph.space().distance(edge.to) < graph.space().distance(node);
        };
        for (const Edge& edge : graph.edgesOf(node)) {
            play.tempting += leadsNearer(edge) ? 1 : 0;
            play.traps += leadsNearer(edge) && winnable.places[edge.to] == kNoNode ? 1 : 0;
        }
        play.choices += std::log(double(graph.edgesOf(node).size()));
        play.detours += graph.space().distance(taken.to) > graph.space().distance(node) ? 1 : 0;
        node = taken.to;
    }
    features.interactions = winnable.fewestInteractions;
    features.play = play;
}

} // namespace triptych::colorban::difficulty
