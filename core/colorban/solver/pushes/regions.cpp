#include "core/colorban/solver/pushes/regions.h"

namespace triptych::colorban::solver {
namespace {

constexpr std::uint16_t kUnflooded = 0xFFFF;
constexpr std::uint16_t kNoRegion = 0xFFFE;

} // namespace

Regions::Regions(const SokobanLevel& level, WorkMeter& meter)
    : m_level(level), m_meter(meter), m_region(level.size() + 1), m_cells(level.size() + 1) {}

FloorCell Regions::findHero(const Position& position) {
    std::ranges::fill(m_region, kUnflooded);
    m_region[m_level.wall()] = kNoRegion;
    for (const FloorCell box : position.boxes())
        m_region[box] = kNoRegion;
    m_starts.assign(1, 0);
    // Most calls come with a look-up in a position table, and filling an array is far quicker than visiting its cells.
    constexpr int kWorkPerCall = 10;
    constexpr int kCellsFilledPerWork = 32;
    m_meter.spend(kWorkPerCall + m_level.size() / kCellsFilledPerWork + std::ssize(position.boxes()));
    return flood(position.hero());
}

void Regions::findCorrals() {
    for (int cell = 0; cell < m_level.size(); ++cell) {
        if (m_region[cell] == kUnflooded)
            flood(FloorCell(cell));
    }
}

int Regions::sidesReached(FloorCell box) const {
    int sides = 0;
    for (int side = 0; side < kSides; ++side)
        sides |= int(reaches(m_level.next[box][side])) << side;
    return sides;
}

FloorCell Regions::flood(FloorCell from) {
    const auto region = std::uint16_t(count());
    const int begin = m_starts.back();
    int end = begin;
    FloorCell lowest = from;
    m_region[from] = region;
    m_cells[end++] = from;
    for (int i = begin; i < end; ++i) {
        lowest = std::min(lowest, m_cells[i]);
        for (const FloorCell next : m_level.next[m_cells[i]]) {
            // Without a branch, which the processor could not foresee.
            const bool isNew = m_region[next] == kUnflooded;
            m_region[next] = std::min(m_region[next], std::uint16_t(region | -int(!isNew)));
            m_cells[end] = next;
            end += isNew;
        }
    }
    m_starts.push_back(end);
    m_meter.spend(end - begin);
    return lowest;
}

} // namespace triptych::colorban::solver
