#include "core/colorban/solver/pushes/corral_search.h"

namespace triptych::colorban::solver {
namespace {

constexpr std::size_t kMostCorralPositions = 30;
constexpr std::size_t kMostFenceBoxes = 20;

} // namespace

CorralSearch::CorralSearch(const Course& course, Watch& watch)
    : m_course(course), m_maze(course.maze()), m_watch(watch), m_fence(m_maze), m_area(m_maze),
      m_regions(m_maze, watch), m_freeze(course), m_known(Layout::keyWords(m_maze)) {}

bool CorralSearch::isDead(const Layout& layout, const Regions& regions, Spot moved) {
    for (int region = 1; region < regions.count(); ++region) {
        const auto liesInRegion = [&](Spot spot) { return layout.isFree(spot) && regions.of(spot) == region; };
        const auto touchesRegion = [&](Spot spot) {
            return liesInRegion(spot) || (layout.hasBox(spot) && std::ranges::any_of(m_maze.next[spot], liesInRegion));
        };
        if (std::ranges::none_of(m_maze.next[moved], touchesRegion))
            continue;
        gather(layout, regions.spots(region));
        if (isFenceDead())
            return true;
    }
    return false;
}

// Takes the boxes on the corral's edge, and the boxes next to those.
void CorralSearch::gather(const Layout& layout, std::span<const Spot> corral) {
    m_fence.clear();
    m_fence.setHero(layout.hero());
    m_area.clear();
    const auto takeBoxesRound = [&](Spot spot) {
        for (const Spot next : m_maze.next[spot]) {
            if (layout.hasBox(next) && !m_area.has(next)) {
                m_area.add(next);
                m_fence.add(next);
            }
        }
    };
    for (const Spot spot : corral) {
        m_area.add(spot);
        takeBoxesRound(spot);
    }
    for (std::size_t i = m_fence.boxes().size(); i-- > 0;)
        takeBoxesRound(m_fence.boxes()[i]);
    m_watch.spend(std::ssize(corral) + std::ssize(m_fence.boxes()));
}

bool CorralSearch::isFenceDead() {
    if (m_fence.boxes().size() > kMostFenceBoxes || m_course.allOnGoals(m_fence))
        return false;
    const auto entry = m_known.insert(m_fence.pack(m_regions.findHero(m_fence)));
    if (entry.isNew)
        m_verdicts.append() = search();
    return m_verdicts[entry.id];
}

// Depth first, and first the shoves that take a box out: a corral that lives is then done with in a few steps.
bool CorralSearch::search() {
    const std::size_t words = Layout::keyWords(m_maze);
    const Key start = m_fence.pack(m_fence.hero());
    m_open.assign(start.begin(), start.end());
    m_seen.clear();
    while (!m_open.empty()) {
        m_fence.unpack(Key(m_open).last(words));
        m_open.resize(m_open.size() - words);
        if (m_course.allOnGoals(m_fence) || m_seen.size() > kMostCorralPositions * words || m_watch.expired())
            return false;
        if (!m_freeze.isDead(m_fence) && remember(m_fence.pack(m_regions.findHero(m_fence))))
            addShoves();
    }
    return true;
}

bool CorralSearch::remember(Key key) {
    for (std::size_t at = 0; at < m_seen.size(); at += key.size()) {
        if (m_seen[at] == key[0] && std::equal(key.begin(), key.end(), m_seen.begin() + at))
            return false;
    }
    m_seen.insert(m_seen.end(), key.begin(), key.end());
    return true;
}

void CorralSearch::addShoves() {
    m_escapes.clear();
    for (std::size_t i = 0; i < m_fence.boxes().size(); ++i) {
        const Spot box = m_fence.boxes()[i];
        for (int side = 0; side < kSides; ++side) {
            if (!m_regions.reaches(m_maze.next[box][side]) || !m_course.canShove(m_fence, box, side))
                continue;
            const Spot to = m_course.boxAfter(box, side);
            m_fence.move(box, to);
            const bool escapes = !m_area.has(to) && !m_freeze.isDead(m_fence);
            std::vector<Word>& list = escapes ? m_escapes : m_open;
            const Key key = m_fence.pack(m_course.heroAfter(box, side));
            list.insert(list.end(), key.begin(), key.end());
            if (escapes)
                list[list.size() - key.size() + to / 64] ^= Word{1} << (to % 64);
            m_fence.move(to, box);
            m_watch.spend(8);
        }
    }
    m_open.insert(m_open.end(), m_escapes.begin(), m_escapes.end());
}

} // namespace triptych::colorban::solver
