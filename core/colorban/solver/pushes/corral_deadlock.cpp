#include "core/colorban/solver/pushes/corral_deadlock.h"

namespace triptych::colorban::solver {
namespace {

/// This test runs for most positions, so it must be short. A corral that is not decided by then counts as no deadlock.
constexpr std::size_t kMostCorralPositions = 30;
/// A corral with more boxes has too many pushes to be decided within that many positions.
constexpr std::size_t kMostBarrierBoxes = 20;

} // namespace

CorralDeadlock::CorralDeadlock(const GoalTable& goalTable, WorkMeter& meter)
    : m_goalTable(goalTable), m_level(goalTable.level()), m_meter(meter), m_barrier(m_level), m_area(m_level),
      m_regions(m_level, meter), m_freeze(goalTable), m_known(Position::keyWords(m_level)) {}

bool CorralDeadlock::isDeadlock(const Position& position, const Regions& regions, FloorCell moved) {
    for (int region = 1; region < regions.count(); ++region) {
        const auto liesInRegion = [&](FloorCell cell) { return position.isFree(cell) && regions.of(cell) == region; };
        const auto touchesRegion = [&](FloorCell cell) {
            return liesInRegion(cell) ||
                   (position.hasBox(cell) && std::ranges::any_of(m_level.next[cell], liesInRegion));
        };
        if (std::ranges::none_of(m_level.next[moved], touchesRegion))
            continue;
        gather(position, regions.cells(region));
        if (isBarrierDeadlock())
            return true;
    }
    return false;
}

// Takes the boxes on the corral's edge, and the boxes next to those.
void CorralDeadlock::gather(const Position& position, std::span<const FloorCell> corral) {
    m_barrier.clear();
    m_barrier.setHero(position.hero());
    m_area.clear();
    const auto takeBoxesRound = [&](FloorCell cell) {
        for (const FloorCell next : m_level.next[cell]) {
            if (position.hasBox(next) && !m_area.has(next)) {
                m_area.add(next);
                m_barrier.add(next);
            }
        }
    };
    for (const FloorCell cell : corral) {
        m_area.add(cell);
        takeBoxesRound(cell);
    }
    for (std::size_t i = m_barrier.boxes().size(); i-- > 0;)
        takeBoxesRound(m_barrier.boxes()[i]);
    m_meter.spend(std::ssize(corral) + std::ssize(m_barrier.boxes()));
}

bool CorralDeadlock::isBarrierDeadlock() {
    if (m_barrier.boxes().size() > kMostBarrierBoxes || m_goalTable.allOnGoals(m_barrier))
        return false;
    const auto entry = m_known.insert(m_barrier.encode(m_regions.findHero(m_barrier)));
    if (entry.isNew)
        m_verdicts.append() = search();
    return m_verdicts[entry.id];
}

// Depth first, and first the steps that take a box out: a corral that lives is then done with in a few steps.
bool CorralDeadlock::search() {
    const std::size_t words = Position::keyWords(m_level);
    const Key start = m_barrier.encode(m_barrier.hero());
    m_open.assign(start.begin(), start.end());
    m_seen.clear();
    while (!m_open.empty()) {
        m_barrier.decode(Key(m_open).last(words));
        m_open.resize(m_open.size() - words);
        if (m_goalTable.allOnGoals(m_barrier) || m_seen.size() > kMostCorralPositions * words || m_meter.mustStop())
            return false;
        if (!m_freeze.isDeadlock(m_barrier) && remember(m_barrier.encode(m_regions.findHero(m_barrier))))
            addSteps();
    }
    return true;
}

bool CorralDeadlock::remember(Key key) {
    for (std::size_t at = 0; at < m_seen.size(); at += key.size()) {
        if (m_seen[at] == key[0] && std::equal(key.begin(), key.end(), m_seen.begin() + at))
            return false;
    }
    m_seen.insert(m_seen.end(), key.begin(), key.end());
    return true;
}

void CorralDeadlock::addSteps() {
    m_escapes.clear();
    for (std::size_t i = 0; i < m_barrier.boxes().size(); ++i) {
        const FloorCell box = m_barrier.boxes()[i];
        for (int side = 0; side < kSides; ++side) {
            if (!m_regions.reaches(m_level.next[box][side]) || !m_goalTable.canStep(m_barrier, box, side))
                continue;
            const FloorCell to = m_goalTable.boxAfter(box, side);
            m_barrier.move(box, to);
            const bool escapes = !m_area.has(to) && !m_freeze.isDeadlock(m_barrier);
            std::vector<Word>& list = escapes ? m_escapes : m_open;
            const Key key = m_barrier.encode(m_goalTable.heroAfter(box, side));
            list.insert(list.end(), key.begin(), key.end());
            if (escapes)
                list[list.size() - key.size() + to / 64] ^= Word{1} << (to % 64);
            m_barrier.move(to, box);
            // A step moves the box twice, and copies a key.
            constexpr int kWorkPerStep = 8;
            m_meter.spend(kWorkPerStep);
        }
    }
    m_open.insert(m_open.end(), m_escapes.begin(), m_escapes.end());
}

} // namespace triptych::colorban::solver
