#include "core/colorban/diagnosis/shortage.h"

#include "core/colorban/identity/areas.h"
#include "core/colorban/solver/general/step_distances.h"
#include "core/work/in_job.h"

#include <algorithm>
#include <map>

namespace triptych::colorban {
namespace {

/// Each target takes one walk over the board. Up to this many cells in all, that is done before a cancel is missed.
constexpr std::size_t kMostCellVisits = 2'000'000;
/// A person looks at the boxes first, so this many of them make a better reason than any group of targets.
constexpr std::size_t kFewPieces = 4;
constexpr int kUnpaired = -1;

/// For each member of one side, the members of the other side that it could be paired with.
using Links = std::vector<std::vector<int>>;

struct Shortage {
    std::vector<int> members;
    std::vector<int> partners;
};

// Looks for a partner for the member, moving others to new partners if need be. If that fails, the members that were
// tried have one partner too few between them, by Hall's theorem.
std::optional<Shortage> pairUp(const Links& links, int member, std::vector<int>& memberOf) {
    Shortage tried{{member}};
    std::vector<int> cameFrom(memberOf.size(), kUnpaired);
    for (int at = 0; at < std::ssize(tried.members); ++at) {
        for (const int partner : links[tried.members[at]]) {
            if (cameFrom[partner] != kUnpaired)
                continue;
            cameFrom[partner] = at;
            if (memberOf[partner] == kUnpaired) {
                for (int free = partner; free != kUnpaired;) {
                    const int from = cameFrom[free];
                    memberOf[free] = tried.members[from];
                    free = from == 0 ? kUnpaired : tried.partners[from - 1];
                }
                return std::nullopt;
            }
            tried.partners.push_back(partner);
            tried.members.push_back(memberOf[partner]);
        }
    }
    return tried;
}

std::optional<Shortage> smallestShortage(const Links& links, std::size_t partners) {
    std::optional<Shortage> smallest;
    std::vector<int> memberOf(partners, kUnpaired);
    for (int member = 0; member < std::ssize(links) && links.size() <= partners; ++member) {
        std::optional<Shortage> shortage = pairUp(links, member, memberOf);
        if (shortage && (!smallest || shortage->members.size() < smallest->members.size()))
            smallest = std::move(shortage);
    }
    return smallest;
}

std::vector<QPoint> pointsAt(const Engine& position, std::span<const int> cells, std::vector<int> indexes) {
    std::ranges::sort(indexes);
    std::vector<QPoint> points;
    points.reserve(indexes.size());
    for (const int index : indexes)
        points.push_back(position.pointOf(cells[index]));
    return points;
}

std::optional<LossReason> shortageAmong(const Engine& position, Race race, std::span<const int> pieces,
                                        std::span<const int> targets) {
    solver::WorkMeter meter;
    const solver::Mobility mobility(position);
    std::vector<bool> isOpen(position.cellCount());
    for (const int cell : activeCells(position))
        isOpen[cell] = true;
    std::map<int, solver::StepDistances> steps;
    Links targetsOf(pieces.size());
    Links piecesOf(targets.size());
    for (int target = 0; target < std::ssize(targets); ++target) {
        std::map<int, std::vector<std::uint16_t>> distances;
        for (int piece = 0; piece < std::ssize(pieces); ++piece) {
            const Breed breed = position.breedOf(position.moverAt(pieces[piece]));
            if (!position.isHome(targets[target], breed))
                continue;
            std::vector<std::uint16_t>& toTarget = distances[breed.index()];
            if (toTarget.empty()) {
                const auto made = steps.try_emplace(breed.index(), position, mobility, breed, meter);
                toTarget = made.first->second.distancesTo(targets.subspan(target, 1), meter);
            }
            const bool mayMove = isOpen[pieces[piece]] && isOpen[targets[target]];
            if (pieces[piece] == targets[target] ||
                (mayMove && toTarget[pieces[piece]] != solver::StepDistances::kUnreachable)) {
                targetsOf[piece].push_back(target);
                piecesOf[target].push_back(piece);
            }
        }
        checkpoint();
    }

    const std::optional<Shortage> ofPieces = smallestShortage(targetsOf, targets.size());
    const std::optional<Shortage> ofTargets = smallestShortage(piecesOf, pieces.size());
    const auto shutOut = [&](const std::optional<Shortage>& shortage,
                             std::span<const int> cells) -> std::optional<LossReason> {
        const int cell = shortage ? cells[shortage->members.front()] : 0;
        if (!shortage || !shortage->partners.empty() || isOpen[cell])
            return std::nullopt;
        LossReason reason{LossReason::Kind::ShutOut, race, {position.pointOf(cell)}};
        for (const int inside :
             position.isInPlay(cell) ? cellsConnectedTo(position, {cell}, [](int) { return true; }) : std::vector{cell})
            reason.area.push_back(position.pointOf(inside));
        return reason;
    };
    for (const std::optional<LossReason>& reason : {shutOut(ofPieces, pieces), shutOut(ofTargets, targets)}) {
        if (reason)
            return reason;
    }
    // A target that nothing can reach leaves all boxes short of one, which would only hide the reason.
    const bool targetsTellMore =
        ofTargets &&
        (!ofPieces || (ofTargets->members.size() < ofPieces->members.size() &&
                       (ofPieces->members.size() > kFewPieces || ofPieces->members.size() == pieces.size())));
    if (targetsTellMore) {
        return LossReason{LossReason::Kind::TargetsLackPieces, race, pointsAt(position, targets, ofTargets->members),
                          pointsAt(position, pieces, ofTargets->partners)};
    }
    if (ofPieces) {
        return LossReason{LossReason::Kind::PiecesLackTargets, race, pointsAt(position, pieces, ofPieces->members),
                          pointsAt(position, targets, ofPieces->partners)};
    }
    return std::nullopt;
}

} // namespace

std::optional<LossReason> findShortage(const Engine& position) {
    constexpr std::array kRaces{Race::Box, Race::Hero};
    std::map<Race, std::vector<int>> pieces;
    std::map<Race, std::vector<int>> targets;
    std::size_t mostHomes = 0;
    for (const Race race : kRaces) {
        for (int cell = 0; cell < position.cellCount(); ++cell) {
            const int mover = position.moverAt(cell);
            if (mover != Engine::kNobody && position.breedOf(mover).race == race)
                pieces[race].push_back(cell);
            // A black piece is home on a target of any colour.
            if (position.isHome(cell, Breed{race}))
                targets[race].push_back(cell);
        }
        mostHomes += std::min(pieces[race].size(), targets[race].size());
    }
    for (const Race race : kRaces) {
        if (std::cmp_greater(position.homesToWin(), mostHomes) && targets[race].size() > pieces[race].size()) {
            LossReason reason{LossReason::Kind::TooFewPieces, race};
            for (const int cell : targets[race]) {
                const int mover = position.moverAt(cell);
                if (mover == Engine::kNobody || position.breedOf(mover).race != race)
                    reason.cells.push_back(position.pointOf(cell));
            }
            return reason;
        }
    }
    for (const Race race : kRaces) {
        if (targets[race].size() * position.cellCount() > kMostCellVisits)
            continue;
        if (std::optional<LossReason> reason = shortageAmong(position, race, pieces[race], targets[race]))
            return reason;
    }
    return std::nullopt;
}

} // namespace triptych::colorban
