#include "core/colorban/solver/general/successors.h"

#include <algorithm>

namespace triptych::colorban::solver {
namespace {

constexpr std::size_t kMostChildWords = 4 << 20;

} // namespace

Successors::Successors(const Engine& start, bool foldsHero, Watch& watch)
    : m_engine(start), m_start(start.positions().begin(), start.positions().end()), m_foldsHero(foldsHero),
      m_watch(watch), m_packer(start), m_reach{{}, std::vector<int>(start.cellCount())}, m_foldReach(m_reach) {}

bool Successors::walksMatter(const Engine& engine) {
    if (engine.heroes().size() != 1)
        return true;
    for (int cell = 0; cell < engine.cellCount(); ++cell) {
        if (engine.isHome(cell, engine.breedOf(engine.heroes().front())))
            return true;
    }
    return false;
}

std::vector<Word> Successors::startKey() {
    std::vector<Word> key(m_packer.words());
    m_engine.setPositions(m_start);
    packPosition(key);
    return key;
}

void Successors::addPresses(int restingCell) {
    for (const int hero : m_engine.heroes()) {
        const int from = m_engine.positions()[hero];
        if (from == restingCell)
            continue;
        flood(hero, m_reach);
        for (std::size_t i = 0; i < m_reach.cells.size() && !m_watch.expired(); ++i) {
            const int cell = m_reach.cells[i];
            for (int side = 0; side < kSides; ++side) {
                const int met = m_engine.moverAt(cell + m_engine.offset(kDirections[side]));
                if (met == Engine::kNobody || met == hero ||
                    m_engine.game().outcome(m_engine.breedOf(hero), m_engine.breedOf(met)) == Interaction::Block)
                    continue;
                place(hero, cell);
                m_watch.spend(2);
                if (!m_engine.move({hero, kDirections[side]}))
                    continue;
                addChild({from, cell, side}, m_reach.marks[cell]);
                m_engine.undo(m_engine.steps());
            }
        }
        place(hero, from);
    }
}

void Successors::addWalks(int restingCell) {
    for (const int hero : m_engine.heroes()) {
        const int from = m_engine.positions()[hero];
        if (from == restingCell)
            continue;
        flood(hero, m_reach);
        for (std::size_t i = 1; i < m_reach.cells.size() && !m_watch.expired(); ++i) {
            const int cell = m_reach.cells[i];
            place(hero, cell);
            addChild({from, cell}, m_reach.marks[cell] - 1);
        }
        place(hero, from);
    }
}

void Successors::clear() {
    m_children.clear();
    m_keys.clear();
}

std::vector<Press> Successors::pressesFor(std::span<const Errand> errands) {
    std::vector<Press> presses;
    m_engine.setPositions(m_start);
    for (const Errand& errand : errands) {
        const int hero = m_foldsHero ? m_engine.heroes().front() : m_engine.moverAt(errand.from);
        flood(hero, m_reach);
        const std::size_t first = presses.size();
        for (int cell = errand.to; m_reach.marks[cell] > 1; cell = presses.back().cell) {
            const auto leadsHere = [&](Direction direction) {
                return m_reach.marks[cell - m_engine.offset(direction)] == m_reach.marks[cell] - 1;
            };
            const Direction direction = *std::ranges::find_if(kDirections, leadsHere);
            presses.push_back({cell - m_engine.offset(direction), int(direction)});
        }
        std::reverse(presses.begin() + first, presses.end());
        place(hero, errand.to);
        if (errand.presses()) {
            presses.push_back({errand.to, errand.side});
            m_engine.move({hero, kDirections[errand.side]});
        }
    }
    return presses;
}

void Successors::flood(int hero, Reach& reach) {
    for (const int cell : reach.cells)
        reach.marks[cell] = 0;
    const Breed breed = m_engine.breedOf(hero);
    reach.cells.assign(1, m_engine.positions()[hero]);
    reach.marks[reach.cells.front()] = 1;
    for (std::size_t i = 0; i < reach.cells.size(); ++i) {
        const int cell = reach.cells[i];
        for (const Direction direction : kDirections) {
            const int next = cell + m_engine.offset(direction);
            if (m_engine.admits(next, breed) & (m_engine.moverAt(next) == Engine::kNobody) & (reach.marks[next] == 0)) {
                reach.marks[next] = reach.marks[cell] + 1;
                reach.cells.push_back(next);
            }
        }
    }
    m_watch.spend(std::ssize(reach.cells));
}

void Successors::place(int hero, int cell) {
    const Step walk{hero, m_engine.positions()[hero], cell, Direction::Left};
    if (walk.from != walk.to)
        m_engine.apply({&walk, 1});
}

void Successors::addChild(Errand errand, int moves) {
    m_children.push_back({errand, moves, m_engine.isWon()});
    m_keys.resize(m_keys.size() + m_packer.words());
    packPosition(std::span(m_keys).last(m_packer.words()));
    m_watch.spend(6 + m_engine.moverCount() / 2);
    // Thousands of pieces could fill the memory within one step, before anyone looks at the limit.
    if (m_keys.size() > kMostChildWords)
        m_watch.giveUp();
}

void Successors::packPosition(std::span<Word> key) {
    const int hero = m_foldsHero ? m_engine.heroes().front() : Engine::kNobody;
    // A hero that starts on a cell that it could not enter has no way back to it.
    if (!m_foldsHero || !m_engine.admits(m_engine.positions()[hero], m_engine.breedOf(hero))) {
        m_packer.pack(m_engine.positions(), key);
        return;
    }
    flood(hero, m_foldReach);
    m_cells.assign(m_engine.positions().begin(), m_engine.positions().end());
    m_cells[hero] = std::ranges::min(m_foldReach.cells);
    m_packer.pack(m_cells, key);
}

} // namespace triptych::colorban::solver
