#include "tests/core/colorban/solver/plain_graph.h"

#include <algorithm>
#include <functional>

namespace triptych::colorban::solver {
namespace {

constexpr char kReached = 1;
constexpr char kBlocked = 2;

} // namespace

PlainGraph::PlainGraph(const SokobanLevel& level, SearchDirection direction, std::size_t mostNodes) : m_level(level) {
    if (direction == SearchDirection::Forward)
        add(level.boxes, level.hero, level.wall());
    for (int cell = 0; direction == SearchDirection::Backward && cell < level.size(); ++cell) {
        if (level.boardCells[cell] != SokobanLevel::kNoFloor && std::ranges::count(level.targets, cell) == 0)
            add(level.targets, FloorCell(cell), level.wall());
    }
    for (int id = 0; id < std::ssize(m_nodes); ++id) {
        expand(id, direction);
        if (m_nodes.size() > mostNodes)
            m_nodes.clear();
    }
    measureDistances();
}

int PlainGraph::find(std::vector<FloorCell> boxes, FloorCell hero) const {
    return m_ids.at(keyOf(boxes, hero));
}

std::vector<char> PlainGraph::reach(const std::vector<FloorCell>& boxes, FloorCell hero) const {
    std::vector<char> marks(m_level.size() + 1);
    marks[m_level.wall()] = kBlocked;
    for (const FloorCell box : boxes)
        marks[box] = kBlocked;
    marks[hero] = kReached;
    for (std::vector<FloorCell> open{hero}; !open.empty();) {
        const auto next = m_level.next[open.back()];
        open.pop_back();
        for (const FloorCell cell : next) {
            if (marks[cell] == 0) {
                marks[cell] = kReached;
                open.push_back(cell);
            }
        }
    }
    return marks;
}

std::uint64_t PlainGraph::keyOf(std::vector<FloorCell>& boxes, FloorCell& hero) const {
    const std::vector<char> marks = reach(boxes, hero);
    hero = FloorCell(std::ranges::find(marks, kReached) - marks.begin());
    std::ranges::sort(boxes);
    std::uint64_t key = hero;
    for (const FloorCell box : boxes)
        key = key << 10 | box;
    return key;
}

int PlainGraph::add(std::vector<FloorCell> boxes, FloorCell hero, FloorCell moved) {
    const auto [found, isNew] = m_ids.try_emplace(keyOf(boxes, hero), int(m_nodes.size()));
    if (isNew)
        m_nodes.push_back({std::move(boxes), hero, moved});
    return found->second;
}

void PlainGraph::expand(int id, SearchDirection direction) {
    const std::vector<FloorCell> boxes = m_nodes[id].boxes;
    const std::vector<char> marks = reach(boxes, m_nodes[id].hero);
    const bool pushes = direction == SearchDirection::Forward;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        for (int toward = 0; toward < kSides; ++toward) {
            const FloorCell to = m_level.next[boxes[i]][toward];
            const FloorCell stand = pushes ? m_level.next[boxes[i]][opposite(toward)] : to;
            const FloorCell needed = pushes ? to : m_level.next[to][toward];
            if (marks[stand] != kReached || marks[needed] == kBlocked)
                continue;
            std::vector<FloorCell> after = boxes;
            after[i] = to;
            const int next = add(after, pushes ? boxes[i] : needed, to);
            m_nodes[id].steps.push_back({{boxes[i], std::uint8_t(toward)}, next});
        }
    }
    const std::vector<FloorCell>& goals = pushes ? m_level.targets : m_level.boxes;
    if (std::ranges::is_permutation(boxes, goals) && (pushes || marks[m_level.hero] == kReached))
        m_nodes[id].distance = 0;

    std::vector<char> seen = marks;
    for (int cell = 0; cell < m_level.size(); ++cell) {
        if (seen[cell] == 0 && m_level.boardCells[cell] != SokobanLevel::kNoFloor) {
            std::ranges::transform(reach(boxes, FloorCell(cell)), seen, seen.begin(), std::bit_or<char>());
            ++m_nodes[id].regions;
        }
    }
    ++m_nodes[id].regions;
}

void PlainGraph::measureDistances() {
    std::vector<std::vector<int>> sources(m_nodes.size());
    std::vector<int> queue;
    for (int id = 0; id < std::ssize(m_nodes); ++id) {
        for (const Step& step : m_nodes[id].steps)
            sources[step.to].push_back(id);
        if (m_nodes[id].distance == 0)
            queue.push_back(id);
    }
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const int source : sources[queue[i]]) {
            if (m_nodes[source].distance < 0) {
                m_nodes[source].distance = m_nodes[queue[i]].distance + 1;
                queue.push_back(source);
            }
        }
    }
}

} // namespace triptych::colorban::solver
