#include "core/colorban/solver/general/homing.h"

#include <algorithm>
#include <set>

namespace triptych::colorban::solver {
namespace {

constexpr std::size_t kMostTableEntries = 8 << 20;
constexpr std::size_t kMostTableCells = 40'000;
constexpr Assignment::Cost kNoWay = WaysHome::kNoWay;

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

Homing::Homing(const Engine& engine, const Mobility& mobility, Race race, Watch& watch)
    : m_watch(watch), m_movers(moversOfRace(engine, race)), m_homes(homesOfRace(engine, race)),
      m_everyPieceHome(engine.homesToWin() == engine.moverCount()),
      m_matters(!(m_everyPieceHome ? m_movers : m_homes).empty()),
      m_tooFew(m_everyPieceHome ? m_homes.size() < m_movers.size() : m_movers.size() < m_homes.size()),
      m_size(int(std::max(m_movers.size(), m_homes.size()))), m_assignment(m_size) {
    std::set<int> colours;
    for (const int mover : m_movers)
        colours.insert(engine.breedOf(mover).colour);
    const std::size_t cells = engine.cellCount() * colours.size();
    if (!m_matters || m_tooFew || cells > kMostTableCells || cells * m_size > kMostTableEntries)
        return;
    m_hasTables = true;
    m_findsStuck = race == Race::Box && mobility.movesInTurn();
    m_stuck.resize(engine.cellCount());
    for (const int colour : colours)
        measure(engine, mobility, Breed::of(race, colour));

    m_fixedRows.resize((m_homes.size() + 2) * m_size);
    for (std::size_t row = 0; row <= m_homes.size(); ++row) {
        for (std::size_t home = 0; home < m_homes.size(); ++home)
            m_fixedRows[row * m_size + home] = home == row ? 0 : kNoWay;
    }
    for (int row = int(m_movers.size()); row < m_size; ++row)
        m_assignment.setRow(row, &m_fixedRows[(m_homes.size() + 1) * m_size]);
    m_bytes = (cells * m_size + m_fixedRows.size()) * sizeof(Cost) + cells * kSides * 2 * sizeof(Hop);
}

std::optional<int> Homing::distance(const Engine& engine) {
    if (m_tooFew)
        return std::nullopt;
    if (!m_hasTables)
        return m_matters ? countAway(engine) : 0;
    if (m_findsStuck)
        findStuck(engine);
    for (int row = 0; row < std::ssize(m_movers); ++row) {
        const int mover = m_movers[row];
        const int cell = engine.positions()[mover];
        const Cost* costs = &m_kinds[engine.breedOf(mover).colour].costs[std::size_t(cell) * m_size];
        m_assignment.setRow(row, m_stuck[cell] ? stuckRow(engine, mover) : costs);
    }
    for (const int mover : m_suspects)
        m_stuck[engine.positions()[mover]] = 0;
    m_watch.spend(2 * m_size);
    const std::int64_t total = m_assignment.solve(m_watch);
    // On a huge board, many long ways could add up to the cost of one impossible way.
    if (total >= kNoWay && total > std::int64_t(m_longest) * m_size)
        return std::nullopt;
    return int(std::min<std::int64_t>(total, kNoWay));
}

void Homing::measure(const Engine& engine, const Mobility& mobility, Breed breed) {
    Kind& kind = m_kinds[breed.colour];
    kind.costs.resize(std::size_t(engine.cellCount()) * m_size);
    std::vector<std::uint8_t> live(engine.cellCount(), m_movers.size() > m_homes.size());
    const WaysHome ways(engine, mobility, breed, m_watch);
    for (std::size_t home = 0; home < m_homes.size() && !m_watch.expired(); ++home) {
        const auto homes = std::span(m_homes).subspan(home, engine.isHome(m_homes[home], breed) ? 1 : 0);
        const std::vector<Cost> distances = ways.distancesTo(homes, m_watch);
        for (std::size_t cell = 0; cell < distances.size(); ++cell) {
            kind.costs[cell * m_size + home] = distances[cell];
            if (distances[cell] != kNoWay) {
                live[cell] = 1;
                m_longest = std::max(m_longest, distances[cell]);
            }
        }
    }
    kind.hops.resize(engine.cellCount());
    for (int cell = 0; m_findsStuck && cell < engine.cellCount() && !m_watch.expired(); ++cell) {
        kind.hops[cell] = mobility.hops(breed, cell);
        std::erase_if(kind.hops[cell], [&](const Hop& hop) { return !live[hop.to]; });
        m_watch.spend(20);
    }
}

// All boxes are suspects at first. One that could hop if the cleared ones were gone is cleared too.
void Homing::findStuck(const Engine& engine) {
    m_suspects = m_movers;
    m_loose.fill(0);
    for (const int mover : m_suspects)
        m_stuck[engine.positions()[mover]] = 1;
    const auto clear = [&](int mover) {
        if (!canHop(engine, mover))
            return false;
        m_stuck[engine.positions()[mover]] = 0;
        ++m_loose[engine.breedOf(mover).colour];
        return true;
    };
    while (std::erase_if(m_suspects, clear) > 0)
        m_watch.spend(std::ssize(m_suspects));
}

bool Homing::canHop(const Engine& engine, int mover) const {
    const int colour = engine.breedOf(mover).colour;
    return std::ranges::any_of(m_kinds[colour].hops[engine.positions()[mover]], [&](const Hop& hop) {
        return !(m_stuck[hop.to] | m_stuck[hop.needs[0]] | m_stuck[hop.needs[1]]) &&
               (!hop.follows || m_loose[colour] > 0);
    });
}

const Homing::Cost* Homing::stuckRow(const Engine& engine, int mover) const {
    const int cell = engine.positions()[mover];
    const auto home =
        engine.isHome(cell, engine.breedOf(mover)) ? std::ranges::lower_bound(m_homes, cell) : m_homes.end();
    return &m_fixedRows[(home - m_homes.begin()) * m_size];
}

int Homing::countAway(const Engine& engine) const {
    const auto isHome = [&](int mover) { return engine.isHome(engine.positions()[mover], engine.breedOf(mover)); };
    return int(std::min(m_movers.size(), m_homes.size()) - std::ranges::count_if(m_movers, isHome));
}

} // namespace triptych::colorban::solver
