#include "core/colorban/solver/general/team_walks.h"

#include <algorithm>

namespace triptych::colorban::solver {
namespace {

/// A set of this many placements takes 8 KB, and a search keeps one for each arrangement of boxes.
constexpr std::size_t kMostPlacements = 1 << 16;
constexpr std::size_t kMostSpots = 255;

// Returns the cells that a piece stands on or may enter, or more than `kMostSpots` of them.
std::vector<int> spotCells(const Engine& engine) {
    std::vector<int> cells;
    for (int cell = 0; cell < engine.cellCount() && cells.size() <= kMostSpots; ++cell) {
        bool isSpot = engine.moverAt(cell) != Engine::kNobody;
        for (int mover = 0; !isSpot && engine.isInPlay(cell) && mover < engine.moverCount(); ++mover)
            isSpot = engine.admits(cell, engine.breedOf(mover));
        if (isSpot)
            cells.push_back(cell);
    }
    return cells;
}

} // namespace

bool TeamWalks::fits(const Engine& engine) {
    if (engine.heroes().size() < 2 || engine.heroes().size() > kMostHeroes ||
        std::size_t(engine.moverCount()) > kMostSpots)
        return false;
    const std::size_t spots = spotCells(engine).size();
    std::size_t placements = 1;
    for (const int hero : engine.heroes()) {
        placements *= spots + 1;
        if (!engine.admits(engine.positions()[hero], engine.breedOf(hero)))
            return false;
    }
    return spots <= kMostSpots && placements <= kMostPlacements;
}

TeamWalks::TeamWalks(const Engine& engine, WorkMeter& meter)
    : m_meter(meter), m_heroCount(int(engine.heroes().size())), m_cells(spotCells(engine)),
      m_spots(engine.cellCount(), wall()), m_next(m_cells.size() + 1), m_admitted(m_cells.size() + 1) {
    for (std::size_t spot = 0; spot < m_cells.size(); ++spot)
        m_spots[m_cells[spot]] = Spot(spot);
    m_next.back().fill(wall());
    for (std::size_t spot = 0; spot < m_cells.size(); ++spot) {
        for (int side = 0; side < kSides; ++side)
            m_next[spot][side] = m_spots[m_cells[spot] + engine.offset(kDirections[side])];
        for (int hero = 0; hero < m_heroCount; ++hero)
            m_admitted[spot] |= engine.admits(m_cells[spot], engine.breedOf(engine.heroes()[hero])) << hero;
    }
    for (int hero = 0; hero < m_heroCount; ++hero)
        m_radix[hero + 1] = m_radix[hero] * int(m_next.size());
}

void TeamWalks::setBoxes(std::span<const Spot> boxes) {
    m_open = m_admitted;
    for (const Spot box : boxes)
        m_open[box] = 0;
}

std::span<const TeamWalks::Placement> TeamWalks::explore(const Placement& start, std::span<Word> set) {
    m_found.resize(count() + 1);
    m_cameFrom.resize(count() + 1);
    const int first = numberOf(start);
    set[first / 64] |= Word{1} << (first % 64);
    m_found.front() = start;
    int end = 1;
    for (int at = 0; at < end; ++at) {
        const Placement placement = m_found[at];
        const int number = numberOf(placement);
        std::array<std::uint8_t, kMostHeroes> under{};
        for (int hero = 0; hero < m_heroCount; ++hero)
            under[hero] = std::exchange(m_open[placement[hero]], 0);
        for (int hero = 0; hero < m_heroCount; ++hero) {
            for (const Spot to : m_next[placement[hero]]) {
                // Without a branch, which the processor could not foresee.
                const auto after = unsigned(number + (to - placement[hero]) * m_radix[hero]);
                const Word isNew = Word(m_open[to] >> hero) & ~(set[after / 64] >> (after % 64)) & 1;
                set[after / 64] |= isNew << (after % 64);
                m_found[end] = placement;
                m_found[end][hero] = to;
                m_cameFrom[end] = at;
                end += int(isNew);
            }
        }
        for (int hero = 0; hero < m_heroCount; ++hero)
            m_open[placement[hero]] = under[hero];
    }
    m_meter.spend(std::int64_t(end) * m_heroCount);
    return std::span(m_found).first(end);
}

// The search runs from the end, so the trail that it leaves leads the right way.
void TeamWalks::addMoves(const Placement& from, const Placement& to, std::vector<CellMove>& moves) {
    std::vector<Word> set(count() / 64 + 1);
    const std::span<const Placement> found = explore(to, set);
    for (auto at = std::ranges::find(found, from) - found.begin(); at != 0; at = m_cameFrom[at]) {
        const auto [before, after] = std::ranges::mismatch(found[at], found[m_cameFrom[at]]);
        moves.push_back({cellOf(*before), int(std::ranges::find(m_next[*before], *after) - m_next[*before].begin())});
    }
}

} // namespace triptych::colorban::solver
