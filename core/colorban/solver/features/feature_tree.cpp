#include "core/colorban/solver/features/feature_tree.h"

#include "core/colorban/solver/features/advisors.h"

namespace triptych::colorban::solver {
namespace {

/// Each try costs a deadlock test, and an advisor whose best few runs all lose seldom has a good one.
constexpr int kTriesPerAdvisor = 6;
/// Most positions never get past their first few runs, so the rest are found again when they are wanted.
constexpr std::size_t kFirstBatch = 12;

} // namespace

FeatureTree::FeatureTree(const GoalTable& goalTable, Heuristic& heuristic, DeadlockDetector& deadlocks, int seed,
                         WorkMeter& meter)
    : m_goalTable(goalTable), m_deadlocks(deadlocks), m_seed(seed), m_meter(meter),
      m_finder(goalTable, heuristic, meter), m_position(goalTable.level(), goalTable.origins(), goalTable.level().hero),
      m_regions(goalTable.level(), meter), m_trial(goalTable.level()), m_table(Position::keyWords(goalTable.level())) {
    if (goalTable.direction() == SearchDirection::Forward) {
        m_roots = {goalTable.level().hero};
        return;
    }
    // The hero may end in any region.
    FloorCell free = 0;
    while (!m_position.isFree(free))
        ++free;
    m_position.setHero(free);
    m_regions.findHero(m_position);
    m_regions.findCorrals();
    for (int region = 0; region < m_regions.count(); ++region)
        m_roots.push_back(m_regions.cells(region).front());
}

std::optional<NodeId> FeatureTree::grow() {
    const SokobanLevel& level = m_goalTable.level();
    if (!m_roots.empty()) {
        m_position = Position(level, m_goalTable.origins(), m_roots.back());
        m_roots.pop_back();
        return addNode(kNoNode, {level.wall(), level.wall(), 0, false}, 0);
    }
    const auto [group, entry] = m_space.pop();
    Node& node = m_nodes[entry.node];
    if (node.nextChoice == node.endChoice) {
        load(entry.node);
        m_finder.find(m_position, m_regions, node.run.leavesBoard ? level.wall() : node.run.to);
        rank();
        node.nextChoice = m_choices.size();
        listNextBest(entry.node);
        enqueue(entry.node, group);
        return std::nullopt;
    }
    const BoxRun run = m_choices[node.nextChoice++].run;
    enqueue(entry.node, group);
    m_position.decode(m_table.key(entry.node));
    play(m_position, run);
    return addNode(entry.node, run, entry.weight);
}

std::vector<BoxRun> FeatureTree::runsTo(NodeId id) const {
    std::vector<BoxRun> runs;
    for (; m_nodes[id].parent != kNoNode; id = m_nodes[id].parent)
        runs.push_back(m_nodes[id].run);
    std::ranges::reverse(runs);
    return runs;
}

std::vector<BoxStep> FeatureTree::pushes(NodeId id) {
    std::vector<BoxStep> steps;
    for (; m_nodes[id].parent != kNoNode; id = m_nodes[id].parent) {
        const std::size_t first = steps.size();
        load(m_nodes[id].parent);
        m_finder.trace(m_position, m_regions, m_nodes[id].run, steps);
        std::reverse(steps.begin() + first, steps.end());
    }
    if (m_goalTable.direction() == SearchDirection::Forward) {
        std::ranges::reverse(steps);
        return steps;
    }
    for (BoxStep& pull : steps)
        pull = {m_goalTable.level().next[pull.from][pull.toward], std::uint8_t(opposite(pull.toward))};
    return steps;
}

std::size_t FeatureTree::bytes() const {
    return m_finder.bytes() + m_table.bytes() + m_nodes.bytes() + m_choices.bytes() + m_space.bytes();
}

std::optional<NodeId> FeatureTree::addNode(NodeId parent, BoxRun run, std::uint32_t weight) {
    const auto entry = m_table.insert(m_position.encode(m_regions.findHero(m_position)));
    if (!entry.isNew)
        return std::nullopt;
    m_nodes.append() = {parent, run, false, weight, m_choices.size(), m_choices.size(), 0};
    const FloorCell moved = run.leavesBoard ? m_goalTable.level().wall() : run.to;
    m_regions.findCorrals();
    if (m_deadlocks.isDeadlock(m_position, m_regions, moved))
        return std::nullopt;
    m_finder.find(m_position, m_regions, moved);
    m_features = m_finder.features();
    rank();
    listAdvised();
    listNextBest(entry.id);
    enqueue(entry.id, {m_features.remaining, m_features.outOfPlan, m_features.regions});
    return entry.id;
}

void FeatureTree::rank() {
    m_ranking.clear();
    for (const RatedRun& run : m_finder.runs())
        m_ranking.emplace_back(scoreOf(run, m_seed), m_ranking.size());
}

void FeatureTree::listAdvised() {
    const std::vector<RatedRun>& runs = m_finder.runs();
    std::vector<Ranked> chosen;
    for (const Advisor advisor : kAdvisors) {
        // An advisor only compares a few numbers of each run.
        constexpr int kRunsPerWork = 8;
        m_meter.spend(std::ssize(runs) / kRunsPerWork);
        if (m_meter.mustStop())
            break;
        m_approved.clear();
        for (const Ranked& ranked : m_ranking) {
            if (approves(advisor, m_features, runs[ranked.second]))
                m_approved.push_back(ranked);
        }
        for (int tries = 0; tries < kTriesPerAdvisor && !m_approved.empty(); ++tries) {
            const auto best = std::ranges::min_element(m_approved);
            if (std::ranges::find(chosen, *best) != chosen.end())
                break;
            if (isWorthAdvising(runs[best->second].run)) {
                chosen.push_back(*best);
                break;
            }
            m_approved.erase(best);
        }
    }
    std::ranges::sort(chosen);
    for (const Ranked& ranked : chosen)
        m_choices.append() = {ranked.first, runs[ranked.second].run, true};
}

bool FeatureTree::isWorthAdvising(BoxRun run) {
    m_trial = m_position;
    play(m_trial, run);
    m_regions.findHero(m_trial);
    m_regions.findCorrals();
    return !m_deadlocks.isDeadlock(m_trial, m_regions, run.leavesBoard ? m_goalTable.level().wall() : run.to);
}

void FeatureTree::listNextBest(NodeId id) {
    Node& node = m_nodes[id];
    // Each batch means finding all runs again, so the batches grow fast.
    constexpr int kBatchGrowth = 4;
    const std::size_t end = std::min(m_ranking.size(), std::max<std::size_t>(kFirstBatch, kBatchGrowth * node.listed));
    std::partial_sort(m_ranking.begin(), m_ranking.begin() + end, m_ranking.end());
    // Scores may differ a little each time they are worked out. The last batch starts over, so that none is missed.
    for (std::size_t i = end == m_ranking.size() ? 0 : node.listed; i < end; ++i)
        m_choices.append() = {m_ranking[i].first, m_finder.runs()[m_ranking[i].second].run, false};
    node.endChoice = m_choices.size();
    node.listed = std::uint32_t(end);
    node.hasMore = end < m_ranking.size();
}

void FeatureTree::enqueue(NodeId id, const FeatureSpace::GroupKey& group) {
    const Node& node = m_nodes[id];
    if (node.nextChoice < node.endChoice) {
        const Choice& next = m_choices[node.nextChoice];
        m_space.push(group, {node.weight + !next.advised, id, next.score});
    } else if (node.hasMore) {
        m_space.push(group, {node.weight + 1, id, m_choices[node.endChoice - 1].score});
    }
}

void FeatureTree::load(NodeId id) {
    m_position.decode(m_table.key(id));
    m_regions.findHero(m_position);
    m_regions.findCorrals();
}

void FeatureTree::play(Position& position, BoxRun run) const {
    if (run.leavesBoard)
        position.remove(run.from);
    else
        position.move(run.from, run.to);
    position.setHero(m_goalTable.level().next[run.to][run.side]);
}

} // namespace triptych::colorban::solver
