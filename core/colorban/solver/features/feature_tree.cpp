#include "core/colorban/solver/features/feature_tree.h"

#include "core/colorban/solver/features/advisors.h"

namespace triptych::colorban::solver {
namespace {

constexpr int kTriesPerAdvisor = 6;
/// Most positions never get past their first few hauls, so the rest are found again when they are wanted.
constexpr std::size_t kFirstBatch = 12;

} // namespace

FeatureTree::FeatureTree(const Course& course, Guide& guide, Deadlocks& deadlocks, int seed, Watch& watch)
    : m_course(course), m_deadlocks(deadlocks), m_seed(seed), m_watch(watch), m_finder(course, guide, watch),
      m_layout(course.maze(), course.origins(), course.maze().hero), m_regions(course.maze(), watch),
      m_trial(course.maze()), m_table(Layout::keyWords(course.maze())) {
    if (course.way() == Way::Push) {
        m_roots = {course.maze().hero};
        return;
    }
    // The hero may end in any region.
    Spot free = 0;
    while (!m_layout.isFree(free))
        ++free;
    m_layout.setHero(free);
    m_regions.findHero(m_layout);
    m_regions.findCorrals();
    for (int region = 0; region < m_regions.count(); ++region)
        m_roots.push_back(m_regions.spots(region).front());
}

std::optional<NodeId> FeatureTree::grow() {
    const Maze& maze = m_course.maze();
    if (!m_roots.empty()) {
        m_layout = Layout(maze, m_course.origins(), m_roots.back());
        m_roots.pop_back();
        return adopt(kNoNode, {maze.wall(), maze.wall(), 0, false}, 0);
    }
    const auto [cell, entry] = m_space.pop();
    Node& node = m_nodes[entry.node];
    if (node.nextChoice == node.endChoice) {
        load(entry.node);
        m_finder.find(m_layout, m_regions, node.haul.vanishes ? maze.wall() : node.haul.to);
        rank();
        node.nextChoice = m_choices.size();
        listNextBest(entry.node);
        enqueue(entry.node, cell);
        return std::nullopt;
    }
    const Haul haul = m_choices[node.nextChoice++].haul;
    enqueue(entry.node, cell);
    m_layout.unpack(m_table.key(entry.node));
    play(m_layout, haul);
    return adopt(entry.node, haul, entry.weight);
}

std::vector<Haul> FeatureTree::haulsTo(NodeId id) const {
    std::vector<Haul> hauls;
    for (; m_nodes[id].parent != kNoNode; id = m_nodes[id].parent)
        hauls.push_back(m_nodes[id].haul);
    std::ranges::reverse(hauls);
    return hauls;
}

std::vector<Shove> FeatureTree::pushes(NodeId id) {
    std::vector<Shove> shoves;
    for (; m_nodes[id].parent != kNoNode; id = m_nodes[id].parent) {
        const std::size_t first = shoves.size();
        load(m_nodes[id].parent);
        m_finder.trace(m_layout, m_regions, m_nodes[id].haul, shoves);
        std::reverse(shoves.begin() + first, shoves.end());
    }
    if (m_course.way() == Way::Push) {
        std::ranges::reverse(shoves);
        return shoves;
    }
    for (Shove& pull : shoves)
        pull = {m_course.maze().next[pull.from][pull.toward], std::uint8_t(opposite(pull.toward))};
    return shoves;
}

std::size_t FeatureTree::bytes() const {
    return m_finder.bytes() + m_table.bytes() + m_nodes.bytes() + m_choices.bytes() + m_space.bytes();
}

std::optional<NodeId> FeatureTree::adopt(NodeId parent, Haul haul, std::uint32_t weight) {
    const auto entry = m_table.insert(m_layout.pack(m_regions.findHero(m_layout)));
    if (!entry.isNew)
        return std::nullopt;
    m_nodes.append() = {parent, haul, false, weight, m_choices.size(), m_choices.size(), 0};
    const Spot moved = haul.vanishes ? m_course.maze().wall() : haul.to;
    m_regions.findCorrals();
    if (m_deadlocks.isDead(m_layout, m_regions, moved))
        return std::nullopt;
    m_finder.find(m_layout, m_regions, moved);
    m_features = m_finder.features();
    rank();
    listAdvised();
    listNextBest(entry.id);
    enqueue(entry.id, {m_features.remaining, m_features.strays, m_features.regions});
    return entry.id;
}

void FeatureTree::rank() {
    m_ranking.clear();
    for (const RatedHaul& haul : m_finder.hauls())
        m_ranking.emplace_back(scoreOf(haul, m_seed), m_ranking.size());
}

void FeatureTree::listAdvised() {
    const std::vector<RatedHaul>& hauls = m_finder.hauls();
    std::vector<Ranked> chosen;
    for (const Advisor advisor : kAdvisors) {
        m_watch.spend(std::ssize(hauls) / 8);
        if (m_watch.expired())
            break;
        m_approved.clear();
        for (const Ranked& ranked : m_ranking) {
            if (approves(advisor, m_features, hauls[ranked.second]))
                m_approved.push_back(ranked);
        }
        for (int tries = 0; tries < kTriesPerAdvisor && !m_approved.empty(); ++tries) {
            const auto best = std::ranges::min_element(m_approved);
            if (std::ranges::find(chosen, *best) != chosen.end())
                break;
            if (isWorthAdvising(hauls[best->second].haul)) {
                chosen.push_back(*best);
                break;
            }
            m_approved.erase(best);
        }
    }
    std::ranges::sort(chosen);
    for (const Ranked& ranked : chosen)
        m_choices.append() = {ranked.first, hauls[ranked.second].haul, true};
}

bool FeatureTree::isWorthAdvising(Haul haul) {
    m_trial = m_layout;
    play(m_trial, haul);
    m_regions.findHero(m_trial);
    m_regions.findCorrals();
    return !m_deadlocks.isDead(m_trial, m_regions, haul.vanishes ? m_course.maze().wall() : haul.to);
}

void FeatureTree::listNextBest(NodeId id) {
    Node& node = m_nodes[id];
    const std::size_t end = std::min(m_ranking.size(), std::max<std::size_t>(kFirstBatch, 4 * node.listed));
    std::partial_sort(m_ranking.begin(), m_ranking.begin() + end, m_ranking.end());
    // Scores may differ a little each time they are worked out. The last batch starts over, so that none is missed.
    for (std::size_t i = end == m_ranking.size() ? 0 : node.listed; i < end; ++i)
        m_choices.append() = {m_ranking[i].first, m_finder.hauls()[m_ranking[i].second].haul, false};
    node.endChoice = m_choices.size();
    node.listed = std::uint32_t(end);
    node.hasMore = end < m_ranking.size();
}

void FeatureTree::enqueue(NodeId id, const FeatureSpace::CellKey& cell) {
    const Node& node = m_nodes[id];
    if (node.nextChoice < node.endChoice) {
        const Choice& next = m_choices[node.nextChoice];
        m_space.push(cell, {node.weight + !next.advised, id, next.score});
    } else if (node.hasMore) {
        m_space.push(cell, {node.weight + 1, id, m_choices[node.endChoice - 1].score});
    }
}

void FeatureTree::load(NodeId id) {
    m_layout.unpack(m_table.key(id));
    m_regions.findHero(m_layout);
    m_regions.findCorrals();
}

void FeatureTree::play(Layout& layout, Haul haul) const {
    if (haul.vanishes)
        layout.remove(haul.from);
    else
        layout.move(haul.from, haul.to);
    layout.setHero(m_course.maze().next[haul.to][haul.side]);
}

} // namespace triptych::colorban::solver
