#include "core/colorban/solver/general/target_matching.h"

#include "core/colorban/solver/general/step_distances.h"

#include <algorithm>
#include <set>

namespace triptych::colorban::solver {
namespace {

/// The costs may take 16 MB.
constexpr std::size_t kMostTableEntries = 8 << 20;
/// The lists of steps of a board over about 200 × 200 cells take longer to free than a cancel may wait.
constexpr std::size_t kMostCellsWithSteps = 40'000;
constexpr Assignment::Cost kUnreachable = StepDistances::kUnreachable;

std::vector<int> moversOfRace(const Engine& engine, Race race) {
    std::vector<int> movers;
    for (int mover = 0; mover < engine.moverCount(); ++mover) {
        if (engine.breedOf(mover).race == race)
            movers.push_back(mover);
    }
    return movers;
}

// A black piece is home on a target of any colour.
std::vector<int> homesOfRace(const Engine& engine, Race race) {
    std::vector<int> homes;
    for (int cell = 0; cell < engine.cellCount(); ++cell) {
        if (engine.isHome(cell, Breed{race}))
            homes.push_back(cell);
    }
    return homes;
}

} // namespace

TargetMatching::TargetMatching(const Engine& engine, const Mobility& mobility, Race race, StepTableCache& cache,
                               WorkMeter& meter)
    : m_meter(meter), m_movers(moversOfRace(engine, race)), m_homes(homesOfRace(engine, race)),
      m_everyPieceHome(engine.homesToWin() == engine.moverCount()),
      m_matters(!(m_everyPieceHome ? m_movers : m_homes).empty()),
      m_tooFew(m_everyPieceHome ? m_homes.size() < m_movers.size() : m_movers.size() < m_homes.size()),
      m_size(int(std::max(m_movers.size(), m_homes.size()))), m_assignment(m_size) {
    std::set<int> colours;
    for (const int mover : m_movers)
        colours.insert(engine.breedOf(mover).colour);
    const std::size_t cells = engine.cellCount() * colours.size();
    if (!m_matters || m_tooFew || cells * m_size > kMostTableEntries)
        return;
    m_hasTables = true;
    m_findsFrozen = race == Race::Box && mobility.movesInTurn() && cells <= kMostCellsWithSteps;
    m_frozen.resize(engine.cellCount());
    for (const int colour : colours) {
        const Breed breed = Breed::of(race, colour);
        m_tables[colour] = cache.get(breed, meter, [&] { return makeTable(engine, mobility, breed); });
        m_longest = std::max(m_longest, m_tables[colour]->longest);
    }

    m_fixedRows.resize((m_homes.size() + 2) * m_size);
    for (std::size_t row = 0; row <= m_homes.size(); ++row) {
        for (std::size_t home = 0; home < m_homes.size(); ++home)
            m_fixedRows[row * m_size + home] = home == row ? 0 : kUnreachable;
    }
    for (int row = int(m_movers.size()); row < m_size; ++row)
        m_assignment.setRow(row, &m_fixedRows[(m_homes.size() + 1) * m_size]);
    m_bytes = (cells * m_size + m_fixedRows.size()) * sizeof(Cost) +
              (m_findsFrozen ? cells * kSides * 2 * sizeof(PossibleStep) : 0);
}

std::optional<int> TargetMatching::distance(const Engine& engine) {
    if (m_tooFew)
        return std::nullopt;
    if (!m_hasTables)
        return m_matters ? countAway(engine) : 0;
    if (m_findsFrozen)
        findFrozen(engine);
    for (int row = 0; row < std::ssize(m_movers); ++row) {
        const int mover = m_movers[row];
        const int cell = engine.positions()[mover];
        const Cost* costs = &m_tables[engine.breedOf(mover).colour]->costs[std::size_t(cell) * m_size];
        m_assignment.setRow(row, m_frozen[cell] ? frozenRow(engine, mover) : costs);
    }
    for (const int mover : m_maybeFrozen)
        m_frozen[engine.positions()[mover]] = 0;
    // Each row is tested for a frozen piece, and then set.
    constexpr int kWorkPerRow = 2;
    m_meter.spend(kWorkPerRow * m_size);
    const std::int64_t total = m_assignment.solve(m_meter);
    // On a huge board, many long ways could add up to the cost of one impossible way.
    if (total >= kUnreachable && total > std::int64_t(m_longest) * m_size)
        return std::nullopt;
    return int(std::min<std::int64_t>(total, kUnreachable));
}

StepTable TargetMatching::makeTable(const Engine& engine, const Mobility& mobility, Breed breed) {
    StepTable table;
    table.costs.resize(std::size_t(engine.cellCount()) * m_size);
    std::vector<std::uint8_t> live(engine.cellCount(), m_movers.size() > m_homes.size());
    const StepDistances stepDistances(engine, mobility, breed, m_meter);
    for (std::size_t home = 0; home < m_homes.size() && !m_meter.mustStop(); ++home) {
        const auto homes = std::span(m_homes).subspan(home, engine.isHome(m_homes[home], breed) ? 1 : 0);
        const std::vector<Cost> distances = stepDistances.distancesTo(homes, m_meter);
        for (std::size_t cell = 0; cell < distances.size(); ++cell) {
            table.costs[cell * m_size + home] = distances[cell];
            if (distances[cell] != kUnreachable) {
                live[cell] = 1;
                table.longest = std::max(table.longest, distances[cell]);
            }
        }
    }
    table.steps.resize(m_findsFrozen ? engine.cellCount() : 0);
    for (int cell = 0; m_findsFrozen && cell < engine.cellCount() && !m_meter.mustStop(); ++cell) {
        table.steps[cell] = mobility.steps(breed, cell);
        std::erase_if(table.steps[cell], [&](const PossibleStep& step) { return !live[step.to]; });
        m_meter.spend(Mobility::kWorkPerCell);
    }
    return table;
}

// All boxes count as frozen at first. One that could step if the movable ones were gone is movable too.
void TargetMatching::findFrozen(const Engine& engine) {
    m_maybeFrozen = m_movers;
    m_movable.fill(0);
    for (const int mover : m_maybeFrozen)
        m_frozen[engine.positions()[mover]] = 1;
    const auto clear = [&](int mover) {
        if (!canStep(engine, mover))
            return false;
        m_frozen[engine.positions()[mover]] = 0;
        ++m_movable[engine.breedOf(mover).colour];
        return true;
    };
    while (std::erase_if(m_maybeFrozen, clear) > 0)
        m_meter.spend(std::ssize(m_maybeFrozen));
}

bool TargetMatching::canStep(const Engine& engine, int mover) const {
    const int colour = engine.breedOf(mover).colour;
    return std::ranges::any_of(m_tables[colour]->steps[engine.positions()[mover]], [&](const PossibleStep& step) {
        return !(m_frozen[step.to] | m_frozen[step.needs[0]] | m_frozen[step.needs[1]]) &&
               (!step.follows || m_movable[colour] > 0);
    });
}

const TargetMatching::Cost* TargetMatching::frozenRow(const Engine& engine, int mover) const {
    const int cell = engine.positions()[mover];
    const auto home =
        engine.isHome(cell, engine.breedOf(mover)) ? std::ranges::lower_bound(m_homes, cell) : m_homes.end();
    return &m_fixedRows[(home - m_homes.begin()) * m_size];
}

int TargetMatching::countAway(const Engine& engine) const {
    const auto isHome = [&](int mover) { return engine.isHome(engine.positions()[mover], engine.breedOf(mover)); };
    return int(std::min(m_movers.size(), m_homes.size()) - std::ranges::count_if(m_movers, isHome));
}

} // namespace triptych::colorban::solver
