#include "core/colorban/diagnosis/why_lost.h"

#include "core/colorban/diagnosis/box_groups.h"
#include "core/colorban/diagnosis/shortage.h"
#include "core/colorban/identity/areas.h"

#include <algorithm>
#include <set>

namespace triptych::colorban {
namespace {

/// All searches together may store this many times the positions of one rating.
constexpr std::size_t kRatingsOfSearch = 3;
/// Up to this many boxes, every pair and every three are tried. With more, only those that stand close together are.
constexpr std::size_t kBoxesForAllTriples = 8;
constexpr int kCloseSteps = 3;
/// With more boxes than this, even listing the pairs takes too long.
constexpr std::size_t kBoxesForPairs = 500;

std::vector<QPoint> pointsOf(const Engine& position, std::span<const int> cells) {
    std::vector<QPoint> points;
    for (const int cell : cells)
        points.push_back(position.pointOf(cell));
    return points;
}

BoxGroup without(BoxGroup group, int box) {
    std::erase(group, box);
    return group;
}

BoxGroup smallestLock(const BoxGroups& groups) {
    BoxGroup locked = groups.lockedAmong(groups.all());
    for (const int box : BoxGroup(locked)) {
        if (!groups.hasWorkLeft())
            break;
        if (BoxGroup fewer = groups.lockedAmong(without(locked, box)); !fewer.empty())
            locked = std::move(fewer);
    }
    return locked;
}

// Looks for an area with work left in it, behind boxes that are stuck at home.
std::optional<LossReason> areaBehindStuckBoxes(const Engine& position, const BoxGroups& groups) {
    const Game& game = position.game();
    // A herd moves boxes that no hero is near, and a jump crosses a box.
    if (game.herdSense > 0 || game.uses(Interaction::Jump))
        return std::nullopt;
    const BoxGroup stuck = groups.immovableAmong(groups.all());
    const auto isOpen = [&](int cell) { return !std::ranges::binary_search(stuck, cell); };
    std::vector<int> heroCells;
    for (const int hero : position.heroes())
        heroCells.push_back(position.positions()[hero]);
    std::vector<bool> isReached(position.cellCount());
    for (const int cell : cellsConnectedTo(position, heroCells, isOpen))
        isReached[cell] = true;

    int targets = 0;
    for (int cell = 0; cell < position.cellCount(); ++cell)
        targets += position.isHome(cell, Breed{Race::Box}) ? 1 : 0;
    const auto needsWork = [&](int cell) {
        const int box = position.moverAt(cell);
        return box == Engine::kNobody ? position.isHome(cell, Breed{Race::Box}) && targets <= std::ssize(groups.all())
                                      : !position.isHome(cell, position.breedOf(box)) && groups.spareBoxes() == 0;
    };
    for (int cell = 0; cell < position.cellCount(); ++cell) {
        if (isReached[cell] || !position.isInPlay(cell) || !isOpen(cell) || !needsWork(cell))
            continue;
        const std::vector<int> fence = cellsConnectedTo(position, {cell}, [&](int next) { return !isReached[next]; });
        BoxGroup boxes;
        std::ranges::remove_copy_if(fence, std::back_inserter(boxes), isOpen);
        std::ranges::sort(boxes);
        return LossReason{.kind = LossReason::Kind::ShutOut,
                          .cells = pointsOf(position, boxes),
                          .area = pointsOf(position, cellsConnectedTo(position, {cell}, isOpen))};
    }
    return std::nullopt;
}

// Returns the areas of empty floor that lie next to a box, and that no hero can walk to.
std::vector<std::vector<int>> closedAreas(const Engine& position, const BoxGroup& boxes) {
    std::vector<bool> seen(position.cellCount());
    for (const int hero : position.heroes()) {
        for (const int cell : walkingArea(position, hero))
            seen[cell] = true;
    }
    const auto isClosedFloor = [&](int cell) {
        const auto admitsHero = [&](int hero) { return position.admits(cell, position.breedOf(hero)); };
        return !seen[cell] && position.moverAt(cell) == Engine::kNobody &&
               std::ranges::any_of(position.heroes(), admitsHero);
    };
    std::vector<std::vector<int>> areas;
    for (const int box : boxes) {
        for (const Direction direction : kDirections) {
            if (const int next = box + position.offset(direction); isClosedFloor(next)) {
                for (const int cell : areas.emplace_back(cellsConnectedTo(position, {next}, isClosedFloor)))
                    seen[cell] = true;
            }
        }
    }
    return areas;
}

// Returns the groups that are worth a search of their own, the smallest first.
std::vector<BoxGroup> likelyGroups(const Engine& position, const BoxGroups& groups) {
    const BoxGroup& all = groups.all();
    const auto steps = [&](int one, int other) {
        return (position.pointOf(one) - position.pointOf(other)).manhattanLength();
    };
    const bool areFew = all.size() <= kBoxesForAllTriples;
    std::set<BoxGroup> likely{groups.withHelpers({})};
    for (auto first = all.begin(); first != all.end() && all.size() <= kBoxesForPairs && groups.hasWorkLeft();
         ++first) {
        likely.insert(groups.withHelpers({*first}));
        for (auto second = first + 1; second != all.end(); ++second) {
            if (areFew || steps(*first, *second) <= kCloseSteps)
                likely.insert(groups.withHelpers({*first, *second}));
            for (auto third = second + 1; areFew && third != all.end(); ++third)
                likely.insert(groups.withHelpers({*first, *second, *third}));
        }
    }
    for (const std::vector<int>& area :
         all.size() <= kBoxesForPairs ? closedAreas(position, all) : std::vector<std::vector<int>>()) {
        BoxGroup fence;
        std::ranges::copy_if(all, std::back_inserter(fence), [&](int box) {
            return std::ranges::any_of(area, [&](int cell) { return steps(cell, box) <= 2; });
        });
        likely.insert(groups.withHelpers(fence));
    }
    likely.erase(all);
    std::vector<BoxGroup> sorted(likely.begin(), likely.end());
    std::ranges::stable_sort(sorted, {}, &BoxGroup::size);
    return sorted;
}

BoxGroup firstLostGroup(const Engine& position, BoxGroups& groups) {
    for (const BoxGroup& group : likelyGroups(position, groups)) {
        if (groups.hasWorkLeft() && groups.isLostWithOnly(group))
            return group;
    }
    return groups.all();
}

BoxGroup shrunk(BoxGroups& groups, BoxGroup lost) {
    for (const int box : BoxGroup(lost)) {
        if (!groups.hasWorkLeft())
            break;
        if (BoxGroup fewer = groups.withHelpers(without(lost, box));
            fewer.size() < lost.size() && groups.isLostWithOnly(fewer))
            lost = std::move(fewer);
    }
    return lost;
}

LossReason reasonOfGroup(const Engine& position, BoxGroups& groups, const BoxGroup& lost) {
    if (lost.empty()) {
        LossReason reason{LossReason::Kind::InTheWay, Race::Hero};
        for (const int hero : position.heroes())
            reason.cells.push_back(position.pointOf(position.positions()[hero]));
        return reason;
    }
    LossReason reason{LossReason::Kind::InTheWay, Race::Box, pointsOf(position, lost)};
    std::vector<bool> visited(position.cellCount());
    if (!groups.hasWorkLeft() || !groups.isLostWithOnly(lost, &visited))
        return reason;
    for (const std::vector<int>& area : closedAreas(groups.withOnly(lost), lost)) {
        if (std::ranges::none_of(area, [&](int cell) { return visited[cell]; })) {
            reason.kind = LossReason::Kind::ShutOut;
            std::ranges::copy(pointsOf(position, area), std::back_inserter(reason.area));
        }
    }
    return reason;
}

} // namespace

LossReason whyLost(const Engine& position, const RatingOptions& options, const std::stop_token& cancel) {
    if (position.heroes().empty())
        return {LossReason::Kind::NoHero};
    if (position.homesToWin() == 0)
        return {LossReason::Kind::NoTarget};
    const std::optional<LossReason> shortage = findShortage(position);
    if (shortage && (shortage->cells.size() <= 1 || shortage->kind == LossReason::Kind::TooFewPieces))
        return *shortage;

    BoxGroups groups(position, kRatingsOfSearch * options.positions, [&] { return options.mustStop(cancel); });
    const BoxGroup locked = smallestLock(groups);
    if (shortage && (locked.empty() || shortage->cells.size() < locked.size()))
        return *shortage;
    if (locked.size() > 1)
        return {LossReason::Kind::Locked, Race::Box, pointsOf(position, locked)};
    if (!locked.empty())
        return {LossReason::Kind::PiecesLackTargets, Race::Box, pointsOf(position, locked)};
    if (const std::optional<LossReason> shutOut = areaBehindStuckBoxes(position, groups))
        return *shutOut;
    return reasonOfGroup(position, groups, shrunk(groups, firstLostGroup(position, groups)));
}

} // namespace triptych::colorban
