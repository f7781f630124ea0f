#include "core/colorban/diagnosis/loss_reason.h"

#include "core/text/tr.h"

#include <algorithm>

namespace triptych::colorban {
namespace {

QString sentenceOnHeroes(const LossReason& reason) {
    const bool isOne = reason.cells.size() == 1;
    switch (reason.kind) {
    case LossReason::Kind::TooFewPieces: return Tr::tr("There are more targets for heroes than heroes.");
    case LossReason::Kind::ShutOut: return Tr::tr("No hero can get in here.");
    case LossReason::Kind::TargetsLackPieces:
        return isOne ? Tr::tr("No hero can reach this target.") : Tr::tr("Too few heroes can reach these targets.");
    default: return isOne ? Tr::tr("This hero can reach no target.") : Tr::tr("These heroes cannot all get home.");
    }
}

QString shortageOfTargets(int boxes, int targets, bool inSokobanWords) {
    if (boxes == 1)
        return inSokobanWords ? Tr::tr("This box can reach no goal.") : Tr::tr("This box can reach no target.");
    return (inSokobanWords ? Tr::tr("These %1 boxes have only %n goal(s) between them.", nullptr, targets)
                           : Tr::tr("These %1 boxes have only %n target(s) between them.", nullptr, targets))
        .arg(boxes);
}

QString shortageOfBoxes(int targets, int boxes, bool inSokobanWords) {
    if (targets == 1)
        return inSokobanWords ? Tr::tr("No box can reach this goal.") : Tr::tr("No box can reach this target.");
    return (inSokobanWords ? Tr::tr("Only %n box(es) can reach these %1 goals.", nullptr, boxes)
                           : Tr::tr("Only %n box(es) can reach these %1 targets.", nullptr, boxes))
        .arg(targets);
}

} // namespace

std::vector<QPoint> LossReason::cellsSpokenOf() const {
    std::vector<QPoint> all = cells;
    std::ranges::copy_if(area, std::back_inserter(all),
                         [&](QPoint cell) { return std::ranges::count(cells, cell) == 0; });
    return all;
}

QString lossSentence(const LossReason& reason, bool inSokobanWords) {
    using enum LossReason::Kind;
    if (reason.race == Race::Hero)
        return sentenceOnHeroes(reason);
    const int count = int(reason.cells.size());
    switch (reason.kind) {
    case NoHero: return inSokobanWords ? Tr::tr("There is no player.") : Tr::tr("There is no hero.");
    case NoTarget: return inSokobanWords ? Tr::tr("There is no goal.") : Tr::tr("There is no target.");
    case TooFewPieces:
        return inSokobanWords ? Tr::tr("There are more goals than boxes.")
                              : Tr::tr("There are more targets than boxes.");
    case PiecesLackTargets: return shortageOfTargets(count, int(reason.partners.size()), inSokobanWords);
    case TargetsLackPieces: return shortageOfBoxes(count, int(reason.partners.size()), inSokobanWords);
    case Locked:
        return count == 2 ? Tr::tr("These two boxes lock each other.")
                          : Tr::tr("These %n box(es) lock each other.", nullptr, count);
    case ShutOut: return inSokobanWords ? Tr::tr("The player cannot get in here.") : Tr::tr("No hero can get in here.");
    case InTheWay:
        return count == 1 ? shortageOfTargets(1, 0, inSokobanWords)
               : count == 2
                   ? Tr::tr("These two boxes cannot both get home, in whatever order they move.")
                   : Tr::tr("These %n box(es) cannot all get home, in whatever order they move.", nullptr, count);
    }
    Q_UNREACHABLE();
}

} // namespace triptych::colorban
