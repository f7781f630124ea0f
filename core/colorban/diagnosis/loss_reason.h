#pragma once

#include "core/colorban/rules/breed.h"

#include <QPoint>
#include <vector>

namespace triptych::colorban {

/// The smallest reason found why a position cannot be won.
struct LossReason {
    enum class Kind {
        NoHero,
        NoTarget,
        /// There are more targets than pieces of the race, and `cells` are the empty ones.
        TooFewPieces,
        /// The pieces on `cells` can reach only the targets on `partners`, which are fewer, or none.
        PiecesLackTargets,
        /// The targets on `cells` can be reached only by the pieces on `partners`, which are fewer, or none.
        TargetsLackPieces,
        /// The boxes on `cells` can never move, and some are not home.
        Locked,
        /// No hero can get into `area`, which holds the piece or target on `cells`, or lies behind the boxes there.
        ShutOut,
        /// The pieces on `cells` cannot all get home, even with all other boxes gone.
        InTheWay,
    };

    Kind kind = Kind::InTheWay;
    /// Whether it is about boxes and their targets, or about heroes and theirs.
    Race race = Race::Box;
    /// The pieces or targets that are at fault.
    std::vector<QPoint> cells;
    /// The other side of a shortage: the targets that the pieces can reach, or the pieces that can reach the targets.
    std::vector<QPoint> partners;
    std::vector<QPoint> area;

    /// Returns the cells that the sentence points at: those at fault, and the area.
    std::vector<QPoint> cellsSpokenOf() const;
    bool operator==(const LossReason&) const = default;
};

/// Says the reason in one sentence, about cells that the reader sees marked. Sokoban has a player and goals, where the
/// other games have heroes and targets.
QString lossSentence(const LossReason& reason, bool inSokobanWords);

} // namespace triptych::colorban
