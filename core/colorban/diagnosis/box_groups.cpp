#include "core/colorban/diagnosis/box_groups.h"

#include "core/colorban/identity/areas.h"
#include "core/colorban/solver/general/step_distances.h"
#include "core/colorban/solver/general/successors.h"
#include "core/colorban/solver/search/bucket_queue.h"
#include "core/work/in_job.h"

#include <algorithm>

namespace triptych::colorban {
namespace {

/// One search may take this part of the work that is left, so that a group which is too large leaves some for the rest.
constexpr std::size_t kSearchesToShareWork = 6;
/// Setting up a search takes about as long as storing one position for every so many cells of the board.
constexpr std::size_t kCellsPerSetUpWork = 8;

} // namespace

BoxGroups::BoxGroups(const Engine& position, std::size_t workLimit, std::function<bool()> mustStop)
    : m_position(position), m_board(position.board()), m_mobility(position), m_workLeft(workLimit),
      m_mustStop(std::move(mustStop)) {
    for (int cell = 0; cell < position.cellCount(); ++cell) {
        if (position.moverAt(cell) != Engine::kNobody && breedAt(cell).race == Race::Box)
            m_all.push_back(cell);
        m_spareBoxes -= position.isHome(cell, Breed{Race::Box}) ? 1 : 0;
    }
    m_spareBoxes = std::max(0, m_spareBoxes + int(m_all.size()));
    for (const int box : m_all) {
        const Breed breed = breedAt(box);
        if (!m_distances[breed.colour].empty())
            continue;
        std::vector<int> homes;
        for (int cell = 0; cell < position.cellCount(); ++cell) {
            if (position.isHome(cell, breed))
                homes.push_back(cell);
        }
        solver::WorkMeter meter;
        m_distances[breed.colour] = solver::StepDistances(position, m_mobility, breed, meter).distancesTo(homes, meter);
    }
}

bool BoxGroups::isDeadCell(int cell, Breed box) const {
    return m_distances[box.colour][cell] == solver::StepDistances::kUnreachable;
}

// All boxes count as locked at first. One that could step if the movable ones were gone is movable too.
BoxGroup BoxGroups::immovableAmong(BoxGroup group) const {
    if (!m_mobility.movesInTurn())
        return {};
    const auto isLocked = [&](int cell) { return std::ranges::binary_search(group, cell); };
    const auto canStep = [&](int box) {
        const Breed breed = breedAt(box);
        const auto mayLead = [&](int other) { return breedAt(other) == breed && !isLocked(other); };
        return std::ranges::any_of(m_mobility.steps(breed, box), [&](const solver::PossibleStep& step) {
            return !isLocked(step.to) && std::ranges::none_of(step.needs, isLocked) &&
                   (m_spareBoxes > 0 || !isDeadCell(step.to, breed)) &&
                   (!step.follows || std::ranges::any_of(m_all, mayLead));
        });
    };
    for (std::size_t before = 0; before != group.size();) {
        before = group.size();
        BoxGroup rest;
        std::ranges::remove_copy_if(group, std::back_inserter(rest), canStep);
        group = std::move(rest);
    }
    return group;
}

BoxGroup BoxGroups::lockedAmong(BoxGroup group) const {
    group = immovableAmong(std::move(group));
    const auto away = std::ranges::count_if(group, [&](int box) { return !m_position.isHome(box, breedAt(box)); });
    return away > m_spareBoxes ? group : BoxGroup();
}

BoxGroup BoxGroups::withHelpers(const BoxGroup& group) const {
    const Game& game = m_position.game();
    const auto helps = [&](int box) {
        const Breed breed = breedAt(box);
        const auto isAlike = [&](int other) { return breedAt(other) == breed; };
        const auto isJumpedBy = [&](int hero) {
            return game.outcome(m_position.breedOf(hero), breed) == Interaction::Jump;
        };
        // In a row of like boxes that are pushed, the hero could as well take the place of each.
        const bool passesMovesOn =
            game.deepnessLimit > 1 && (m_mobility.reachesAnywhere() || !std::ranges::all_of(m_all, isAlike));
        return passesMovesOn || std::ranges::any_of(m_position.heroes(), isJumpedBy) ||
               (game.herdSense > 0 && std::ranges::any_of(group, isAlike));
    };
    BoxGroup all;
    std::ranges::copy_if(m_all, std::back_inserter(all),
                         [&](int box) { return std::ranges::binary_search(group, box) || helps(box); });
    return all;
}

Engine BoxGroups::withOnly(const BoxGroup& group) const {
    Board board = m_board;
    for (const int box : m_all) {
        if (Cell& cell = board.cells[m_position.pointOf(box)]; !std::ranges::binary_search(group, box))
            cell = cell.without(Layer::Mover);
    }
    return {board, m_position.game()};
}

// Returns the boxes' steps to their nearest targets, or nothing if too many of them can reach none.
std::optional<int> BoxGroups::rankOf(const Engine& part) const {
    int steps = 0;
    int dead = 0;
    for (int mover = 0; mover < part.moverCount(); ++mover) {
        const Breed breed = part.breedOf(mover);
        if (breed.race != Race::Box)
            continue;
        if (isDeadCell(part.positions()[mover], breed))
            ++dead;
        else
            steps += m_distances[breed.colour][part.positions()[mover]];
    }
    return dead > m_spareBoxes ? std::nullopt : std::optional(steps);
}

bool BoxGroups::isLostWithOnly(const BoxGroup& group, std::vector<bool>* visited) {
    const Engine start = withOnly(group);
    const int homesNeeded = m_position.homesToWin() - int(m_all.size() - group.size());
    const bool walksMatter = solver::Successors::walksMatter(start);
    solver::WorkMeter meter;
    solver::Successors successors(start, !walksMatter, meter);
    const Engine& part = successors.engine();
    solver::PositionTable seen(successors.codec().words());
    solver::BucketQueue open;
    open.push(0, seen.insert(successors.startKey()).id);

    const std::size_t limit = m_workLeft / kSearchesToShareWork;
    bool isWon = start.homeCount() >= homesNeeded;
    while (!open.empty() && !isWon && seen.size() < limit && !m_mustStop()) {
        checkpoint();
        successors.load(seen.key(open.pop()));
        for (const int hero : visited ? part.heroes() : std::span<const int>()) {
            for (const int cell : walkingArea(part, hero))
                (*visited)[cell] = true;
        }
        successors.clear();
        successors.addInteractions(Engine::kNobody);
        if (walksMatter)
            successors.addWalks(Engine::kNobody);
        for (std::size_t child = 0; child < successors.children().size(); ++child) {
            const solver::PositionTable::Entry entry = seen.insert(successors.key(child));
            if (!entry.isNew)
                continue;
            successors.load(successors.key(child));
            isWon = isWon || part.homeCount() >= homesNeeded;
            if (const std::optional<int> rank = rankOf(part))
                open.push(*rank, entry.id);
        }
    }
    m_workLeft -= std::min(m_workLeft, seen.size() + start.cellCount() / kCellsPerSetUpWork);
    return open.empty() && !isWon && !meter.mustStop();
}

} // namespace triptych::colorban
