#include "core/colorban/solver/general/successors.h"

#include <algorithm>
#include <bit>

namespace triptych::colorban::solver {
namespace {

/// The children of one position may take 32 MB, which is small beside the usual memory limit.
constexpr std::size_t kMostChildWords = 4 << 20;
/// On a board of more cells than this, a flood is worth cutting short.
constexpr int kLargeBoard = 4096;

} // namespace

Successors::Successors(const Engine& start, bool normalizesHero, WorkMeter& meter)
    : m_engine(start), m_start(start.positions().begin(), start.positions().end()),
      m_normalizesHero(normalizesHero && start.cellCount() <= 4 * kLargeBoard), m_meter(meter), m_codec(start),
      m_reach{{}, std::vector<int>(start.cellCount())}, m_normalizingReach(m_reach), m_queue(start.cellCount()) {}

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
    std::vector<Word> key(m_codec.words());
    m_engine.setPositions(m_start);
    encodePosition(key);
    return key;
}

void Successors::addInteractions(int skippedCell) {
    for (const int hero : m_engine.heroes()) {
        const int from = m_engine.positions()[hero];
        if (from == skippedCell)
            continue;
        flood(hero, m_reach, Extent::ToPieces);
        for (int met = 0; met < m_engine.moverCount() && !m_meter.mustStop(); ++met) {
            if (met == hero ||
                m_engine.game().outcome(m_engine.breedOf(hero), m_engine.breedOf(met)) == Interaction::Block)
                continue;
            for (int side = 0; side < kSides; ++side) {
                const int cell = m_engine.positions()[met] - m_engine.offset(kDirections[side]);
                if (m_reach.marks[cell] == 0)
                    continue;
                place(hero, cell);
                // The rules engine looks at two cells for the usual move.
                constexpr int kWorkPerTry = 2;
                m_meter.spend(kWorkPerTry);
                if (!m_engine.move({hero, kDirections[side]}))
                    continue;
                addChild({from, cell, side}, m_reach.marks[cell]);
                m_engine.undo(m_engine.steps());
            }
        }
        place(hero, from);
    }
}

void Successors::addWalks(int skippedCell) {
    for (const int hero : m_engine.heroes()) {
        const int from = m_engine.positions()[hero];
        if (from == skippedCell)
            continue;
        flood(hero, m_reach, Extent::Everywhere);
        for (std::size_t i = 1; i < m_reach.cells.size() && !m_meter.mustStop(); ++i) {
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

std::vector<CellMove> Successors::movesFor(std::span<const HeroAction> actions) {
    std::vector<CellMove> moves;
    m_engine.setPositions(m_start);
    for (const HeroAction& action : actions) {
        const int hero = m_normalizesHero ? m_engine.heroes().front() : m_engine.moverAt(action.from);
        flood(hero, m_reach, action.interacts() ? Extent::ToPieces : Extent::Everywhere);
        const std::size_t first = moves.size();
        for (int cell = action.to; m_reach.marks[cell] > 1; cell = moves.back().cell) {
            const auto leadsHere = [&](Direction direction) {
                return m_reach.marks[cell - m_engine.offset(direction)] == m_reach.marks[cell] - 1;
            };
            const Direction direction = *std::ranges::find_if(kDirections, leadsHere);
            moves.push_back({cell - m_engine.offset(direction), int(direction)});
        }
        std::reverse(moves.begin() + first, moves.end());
        place(hero, action.to);
        if (action.interacts()) {
            moves.push_back({action.to, action.side});
            m_engine.move({hero, kDirections[action.side]});
        }
    }
    return moves;
}

std::size_t Successors::bytes() const {
    return m_children.capacity() * sizeof(Child) + m_keys.capacity() * sizeof(Word);
}

void Successors::flood(int hero, Reach& reach, Extent extent) {
    for (const int cell : reach.cells)
        reach.marks[cell] = 0;
    const Breed breed = m_engine.breedOf(hero);
    int* const queue = m_queue.data();
    int* const marks = reach.marks.data();
    queue[0] = m_engine.positions()[hero];
    marks[queue[0]] = 1;
    std::size_t end = 1;
    const bool mayStop = extent == Extent::ToPieces && m_engine.cellCount() > kLargeBoard;
    const std::array offsets{-1, 1, m_engine.offset(Direction::Up), m_engine.offset(Direction::Down)};
    for (std::size_t i = 0; i < end; ++i) {
        if (mayStop && std::has_single_bit(i) && hasReachedAllPieces(hero, reach))
            break;
        const int cell = queue[i];
        const int mark = marks[cell] + 1;
        for (const int offset : offsets) {
            // Without a branch, which the processor could not foresee.
            const int next = cell + offset;
            const int isNew = int(m_engine.admits(next, breed)) & int(m_engine.moverAt(next) == Engine::kNobody) &
                              int(marks[next] == 0);
            marks[next] += isNew * mark;
            queue[end] = next;
            end += isNew;
        }
    }
    reach.cells.assign(queue, queue + end);
    m_meter.spend(std::ssize(reach.cells));
}

bool Successors::hasReachedAllPieces(int hero, const Reach& reach) const {
    return std::ranges::all_of(m_engine.positions(), [&](int piece) {
        return std::ranges::all_of(kDirections, [&](Direction direction) {
            const int cell = piece + m_engine.offset(direction);
            return reach.marks[cell] != 0 || !m_engine.admits(cell, m_engine.breedOf(hero)) ||
                   m_engine.moverAt(cell) != Engine::kNobody;
        });
    });
}

void Successors::place(int hero, int cell) {
    const Step walk{hero, m_engine.positions()[hero], cell, Direction::Left};
    if (walk.from != walk.to)
        m_engine.apply({&walk, 1});
}

void Successors::addChild(HeroAction action, int moves) {
    m_children.push_back({action, moves, m_engine.isWon()});
    m_keys.resize(m_keys.size() + m_codec.words());
    encodePosition(std::span(m_keys).last(m_codec.words()));
    // A child is made, encoded and taken back, and the encoding grows with the movers.
    constexpr int kWorkPerChild = 6;
    constexpr int kMoversPerWork = 2;
    m_meter.spend(kWorkPerChild + m_engine.moverCount() / kMoversPerWork);
    // Thousands of pieces could fill the memory within one step, before anyone looks at the limit.
    if (m_keys.size() > kMostChildWords)
        m_meter.stop(StopReason::Memory);
}

void Successors::encodePosition(std::span<Word> key) {
    const int hero = m_normalizesHero ? m_engine.heroes().front() : Engine::kNobody;
    // A hero that starts on a cell that it could not enter has no way back to it.
    if (!m_normalizesHero || !m_engine.admits(m_engine.positions()[hero], m_engine.breedOf(hero))) {
        m_codec.encode(m_engine.positions(), key);
        return;
    }
    flood(hero, m_normalizingReach, Extent::Everywhere);
    m_cells.assign(m_engine.positions().begin(), m_engine.positions().end());
    m_cells[hero] = std::ranges::min(m_normalizingReach.cells);
    m_codec.encode(m_cells, key);
}

} // namespace triptych::colorban::solver
