#include "core/colorban/solver/features/feature_tree.h"

#include "core/colorban/solver/pushes/walk_distances.h"

namespace triptych::colorban::solver {
namespace {

/// A level that is decided within this much work needs no study.
constexpr std::int64_t kWorkBeforeStudy = 20'000;
/// Each unit of a study's work takes this much credit. It takes less if the study succeeds, so that there are more
/// studies where they pay.
constexpr int kFullPrice = 100;
constexpr int kPriceOfSuccess = 30;

// The hero may end in any region that has a target for it.
std::vector<FloorCell> endingRegions(const SokobanLevel& level) {
    const Position end(level, level.targets);
    std::vector<FloorCell> cells = level.heroTargets;
    for (int cell = 0; level.heroTargets.empty() && cell < level.size(); ++cell) {
        if (level.boardCells[cell] != SokobanLevel::kNoFloor && end.isFree(FloorCell(cell)))
            cells.push_back(FloorCell(cell));
    }
    std::vector<FloorCell> roots;
    for (WalkDistances walk; !cells.empty();) {
        walk.measure(end, roots.emplace_back(cells.front()));
        std::erase_if(cells, [&](FloorCell cell) { return walk.steps(cell) != WalkDistances::kTooFar; });
    }
    return roots;
}

Word hashOfBoxes(Key boxes) {
    Word hash = 0;
    forEachCell(boxes, [&](FloorCell box) { hash ^= MeetingPlace::hashOfBox(box); });
    return hash;
}

} // namespace

FeatureTree::FeatureTree(SharedKnowledge& knowledge, SearchDirection direction, MeetingPlace& place,
                         Heuristic& heuristic, const Style& style, WorkMeter& meter)
    : m_level(knowledge.level()), m_direction(direction), m_place(place), m_meets(&place == &knowledge.meetingPlace()),
      m_patterns(knowledge.patterns(direction)), m_style(style), m_meter(meter),
      m_goalTable(knowledge.goalTable(direction, meter)), m_finder(RunFinder::make(*m_goalTable, meter)),
      m_deadlocks(DeadlockDetector::make(*m_goalTable, m_patterns, meter)),
      m_ranking(m_level, heuristic,
                style.weights.blockings != 0 ? knowledge.blockingPairs(*m_goalTable, meter) : nullptr, m_style, meter),
      m_space(m_style),
      m_roots(direction == SearchDirection::Forward ? std::vector{m_level.hero} : endingRegions(m_level)),
      m_key(m_level.words() + 1), m_boxes(m_level.words()), m_studyCredit(-kWorkBeforeStudy * kFullPrice) {}

bool FeatureTree::grow() {
    if (!m_roots.empty())
        return addRoot();
    const std::int64_t before = m_meter.work();
    const NodeId id = m_space.pop();
    constexpr int kWorkPerTurn = 20;
    m_meter.spend(kWorkPerTurn);
    if (isNowLost(id))
        return false;
    if (m_studyCredit > 0) {
        // The efforts run 0, 1, 0, 2, 0, 1, 0, 3 and so on, which gives each the same work.
        constexpr int kMostEffort = 5;
        const bool isLost = study(id, std::min(std::countr_zero(++m_studies), kMostEffort));
        m_studyCredit -= (m_meter.work() - before) * (isLost ? kPriceOfSuccess : kFullPrice);
        if (!isLost)
            enqueue(id);
        return false;
    }
    bool isSolved = false;
    if (Node& node = m_nodes[id]; node.nextChoice == node.endChoice) {
        m_finder->enter(boxesAt(id), node.hero);
        rate(id);
        node.nextChoice = m_choices.size();
        listNextBest(node);
        enqueue(id);
    } else {
        isSolved = tryNextRun(id);
    }
    m_studyCredit += (m_meter.work() - before) * m_style.studyPercent;
    return isSolved;
}

NodeId FeatureTree::best() {
    while (m_best != kNoNode && !m_meter.mustStop() && isNowLost(m_best)) {
        m_best = kNoNode;
        for (NodeId id = 0; id < m_nodes.size(); ++id) {
            if (!m_nodes[id].isLost && (m_best == kNoNode || m_nodes[id].score < m_nodes[m_best].score))
                m_best = id;
        }
        m_meter.spend(m_nodes.size());
    }
    return m_best;
}

std::vector<FloorCell> FeatureTree::boxesOf(NodeId id) const {
    std::vector<FloorCell> cells;
    forEachCell(boxesAt(id), [&](FloorCell box) { cells.push_back(box); });
    return cells;
}

std::vector<BoxRun> FeatureTree::runsTo(NodeId id) const {
    std::vector<BoxRun> runs;
    for (; m_nodes[id].parent != kNoNode; id = m_nodes[id].parent)
        runs.push_back(m_nodes[id].arrival.run());
    std::ranges::reverse(runs);
    return runs;
}

// The fault may lie far back, and the further back it is found, the more is given up.
bool FeatureTree::study(NodeId id, int effort) {
    NodeId lost = kNoNode;
    for (; id != kNoNode && (isNowLost(id) || m_deadlocks->study(boxesAt(id), m_nodes[id].hero, effort));
         id = m_nodes[id].parent)
        lost = id;
    if (lost != kNoNode)
        giveUp(lost);
    return lost != kNoNode;
}

std::size_t FeatureTree::bytes() const {
    return m_deadlocks->bytes() + m_nodes.bytes() + m_boxes.bytes() + m_choices.bytes() + m_space.bytes() +
           m_reached.size() / 8 + m_ranking.runs().capacity() * 2 * sizeof(RatedRun);
}

bool FeatureTree::addRoot() {
    std::ranges::copy(CellSet(m_level, m_goalTable->origins()).words(), m_key.begin());
    const FloorCell hero = m_roots.back();
    m_roots.pop_back();
    Choice none{0, m_level.wall()};
    none.leavesBoard = true;
    return addPosition(kNoNode, none, hero, 0);
}

bool FeatureTree::tryNextRun(NodeId id) {
    Node& node = m_nodes[id];
    const Choice choice = m_choices[node.nextChoice++];
    const int weight = node.weight + (node.advisedLeft > 0 ? 0 : m_style.detourWeight);
    node.advisedLeft -= node.advisedLeft > 0;
    enqueue(id);
    std::ranges::copy(boxesAt(id), m_key.begin());
    const FloorCell hero = playRun(m_level, choice.run(), m_key);
    if (m_deadlocks->glance(boxes(), hero, choice.movedTo(m_level)))
        return false;
    const NodeId child = m_nodes.size();
    return addPosition(id, choice, hero, weight) || (m_nodes.size() > child && findMeeting(child));
}

void FeatureTree::rate(NodeId id) {
    const Node& node = m_nodes[id];
    m_ranking.rate(*m_finder, boxesAt(id), node.arrival,
                   node.parent == kNoNode ? INT32_MAX : m_nodes[node.parent].bestScoreOnWay);
}

bool FeatureTree::addPosition(NodeId parent, const Choice& choice, FloorCell hero, int weight) {
    m_key.back() = m_finder->enter(boxes(), hero);
    Trail trail{parent == kNoNode ? kNoNode : m_nodes[parent].placed, choice.to, m_direction};
    const auto entry = m_place.table().insert(m_key, trail);
    m_meter.spend(SharedTable<Trail>::kWorkPerLookUp);
    if (entry.value.direction != m_direction || (m_meets && m_finder->isAtEnd())) {
        m_meeting = {trail,
                     entry.value.direction != m_direction ? entry.value : Trail{.direction = reversed(m_direction)}};
        return true;
    }
    if (entry.id >= m_reached.size())
        m_reached.resize(2 * std::size_t(entry.id) + 1);
    if (entry.value.isLost || m_reached[entry.id])
        return false;
    m_reached[entry.id] = true;
    ++m_positions;
    // A position that another tree has reached has been examined by that tree.
    if (entry.isNew && m_deadlocks->examine(boxes(), hero, choice.movedTo(m_level))) {
        trail.isLost = true;
        m_place.table().write(entry.id, trail);
        return false;
    }
    addNode({.parent = parent,
             .placed = entry.id,
             .arrival = choice,
             .weight = std::uint16_t(std::min(weight, 0xFFFF)),
             .hero = hero});
    return false;
}

void FeatureTree::addNode(Node added) {
    const NodeId id = m_nodes.size();
    Node& node = m_nodes.append() = added;
    std::ranges::copy(boxes(), &m_boxes.append());
    rate(id);
    node.score = node.bestScoreOnWay = m_ranking.score();
    node.firstChild = node.nextSibling = kNoNode;
    node.patternsKnown = std::uint32_t(m_patterns.size());
    Node* parent = node.parent == kNoNode ? nullptr : &m_nodes[node.parent];
    if (parent)
        node.nextSibling = std::exchange(parent->firstChild, id);
    node.isSetback = parent && node.score >= parent->bestScoreOnWay;
    if (node.isSetback)
        node.bestScoreOnWay = parent->bestScoreOnWay;
    if (node.isSetback && parent->isSetback && m_style.jumpWeight != 0) {
        // The cap keeps the sum with a score within an int.
        constexpr std::int32_t kGreatestToll = 1 << 28;
        node.toll = std::min(kGreatestToll, parent->toll + m_ranking.jumpCost(parent->arrival, node.arrival.from));
    }
    node.group =
        node.isSetback && m_style.keepsBestGroup ? parent->group : m_space.groupOf(m_ranking.features(), node.score);
    if (m_best == kNoNode || node.score < m_nodes[m_best].score)
        m_best = id;
    node.nextChoice = m_choices.size();
    node.advisedLeft = std::uint8_t(m_ranking.listAdvised(*m_deadlocks, m_choices));
    listNextBest(node);
    enqueue(id);
}

// Few of a position's runs are ever tried, but the filter is quick enough to hold them all against the other direction.
bool FeatureTree::findMeeting(NodeId id) {
    if (!m_meets || !m_place.hasFilter())
        return false;
    const Word hash = hashOfBoxes(boxesAt(id));
    m_place.announce(m_direction, hash);
    for (; m_announced < id; ++m_announced)
        m_place.announce(m_direction, hashOfBoxes(boxesAt(m_announced)));
    m_announced = id + 1;
    m_meter.spend(std::ssize(m_ranking.runs()));
    for (const RatedRun& rated : m_ranking.runs()) {
        const BoxRun& run = rated.run;
        if (!m_place.mayHave(reversed(m_direction),
                             hash ^ MeetingPlace::hashOfBox(run.from) ^ MeetingPlace::hashOfBox(run.to)))
            continue;
        std::ranges::copy(boxesAt(id), m_key.begin());
        m_key.back() = m_finder->enter(boxes(), playRun(m_level, run, m_key));
        m_meter.spend(SharedTable<Trail>::kWorkPerLookUp);
        if (const std::optional<Trail> other = m_place.table().find(m_key); other && other->direction != m_direction) {
            m_meeting = {Trail{m_nodes[id].placed, run.to, m_direction}, *other};
            return true;
        }
    }
    return false;
}

// Most positions never get past their first few runs, so the rest are found again when they are wanted.
void FeatureTree::listNextBest(Node& node) {
    // Each batch means finding all runs again, so the batches grow fast.
    constexpr int kFirstBatch = 8;
    constexpr int kBatchGrowth = 4;
    const std::size_t count = m_ranking.runs().size();
    std::size_t end = std::max<std::size_t>(kFirstBatch, kBatchGrowth * node.listed);
    if (count <= end + end / 2)
        end = count;
    // Scores may differ a little each time they are worked out. The last batch starts over, so that none is missed.
    m_ranking.listBest(end == count ? 0 : node.listed, end, m_choices);
    node.endChoice = m_choices.size();
    node.listed = std::uint32_t(end);
    node.hasMore = end < count;
}

void FeatureTree::enqueue(NodeId id) {
    const Node& node = m_nodes[id];
    if (node.nextChoice < node.endChoice || node.hasMore) {
        m_space.push(node.group, id, node.weight + (node.advisedLeft > 0 ? 0 : m_style.detourWeight),
                     m_choices[std::min(node.nextChoice, node.endChoice - 1)].score + node.toll);
    }
}

bool FeatureTree::isNowLost(NodeId id) {
    Node& node = m_nodes[id];
    const auto known = std::exchange(node.patternsKnown, std::uint32_t(m_patterns.size()));
    if (!node.isLost && known != node.patternsKnown && m_patterns.matchesSince(boxesAt(id), node.hero, known, m_meter))
        giveUp(id);
    return node.isLost;
}

void FeatureTree::giveUp(NodeId id) {
    for (std::vector<NodeId> open{id}; !open.empty();) {
        Node& node = m_nodes[open.back()];
        open.pop_back();
        if (node.isLost)
            continue;
        node.isLost = true;
        m_meter.spend(2);
        for (NodeId child = node.firstChild; child != kNoNode; child = m_nodes[child].nextSibling)
            open.push_back(child);
    }
}

} // namespace triptych::colorban::solver
