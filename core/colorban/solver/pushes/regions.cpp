#include "core/colorban/solver/pushes/regions.h"

namespace triptych::colorban::solver {
namespace {

constexpr std::uint16_t kUnflooded = 0xFFFF;
constexpr std::uint16_t kNoRegion = 0xFFFE;

} // namespace

Regions::Regions(const Maze& maze, Watch& watch)
    : m_maze(maze), m_watch(watch), m_region(maze.size() + 1), m_spots(maze.size() + 1) {}

Spot Regions::findHero(const Layout& layout) {
    std::ranges::fill(m_region, kUnflooded);
    m_region[m_maze.wall()] = kNoRegion;
    for (const Spot box : layout.boxes())
        m_region[box] = kNoRegion;
    m_starts.assign(1, 0);
    m_watch.spend(10 + m_maze.size() / 32 + std::ssize(layout.boxes()));
    return flood(layout.hero());
}

void Regions::findCorrals() {
    for (int spot = 0; spot < m_maze.size(); ++spot) {
        if (m_region[spot] == kUnflooded)
            flood(Spot(spot));
    }
}

int Regions::sidesReached(Spot box) const {
    int sides = 0;
    for (int side = 0; side < kSides; ++side)
        sides |= int(reaches(m_maze.next[box][side])) << side;
    return sides;
}

Spot Regions::flood(Spot from) {
    const auto region = std::uint16_t(count());
    const int begin = m_starts.back();
    int end = begin;
    Spot lowest = from;
    m_region[from] = region;
    m_spots[end++] = from;
    for (int i = begin; i < end; ++i) {
        lowest = std::min(lowest, m_spots[i]);
        for (const Spot next : m_maze.next[m_spots[i]]) {
            // Without a branch, which the processor could not foresee.
            const bool isNew = m_region[next] == kUnflooded;
            m_region[next] = std::min(m_region[next], std::uint16_t(region | -int(!isNew)));
            m_spots[end] = next;
            end += isNew;
        }
    }
    m_starts.push_back(end);
    m_watch.spend(end - begin);
    return lowest;
}

} // namespace triptych::colorban::solver
