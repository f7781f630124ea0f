#pragma once

#include "core/ultrapool/selfplay/win_counts.h"

#include <map>

namespace triptych::ultrapool {

/// One way to set out the balls, and what the games on it have shown so far.
struct Arrangement {
    /// A ball of the opening, by its index, that stands on another cell.
    struct Change {
        int ball = 0;
        QPoint cell;
        bool operator==(const Change&) const = default;
    };

    /// They are in the order of their balls.
    std::vector<Change> changes;

    /// These are over all its games, whole or cut short: each player's chance by the balls left after the early part.
    int games = 0;
    ByPlayer<double> earlyChances{};
    int earlyDraws = 0;
    /// These are over its whole games: who won, and by how much that differed from those chances.
    WinCounts whole;
    ByPlayer<double> surprises{};
    /// By ball, in how many games it went down early.
    std::map<int, int> lostEarly;
};

using Changes = std::vector<Arrangement::Change>;

} // namespace triptych::ultrapool
