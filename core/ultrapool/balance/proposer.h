#pragma once

#include "core/ultrapool/balance/arrangement.h"
#include "core/ultrapool/balance/open_cells.h"
#include "core/ultrapool/play/game_position.h"

namespace triptych::ultrapool {

/// Thinks up arrangements of a table's balls that may be fairer. All arguments of the constructor must outlive it.
class Proposer {
public:
    Proposer(const TableLayout& layout, const GamePosition& opening, quint32 seed);

    /// Returns on how many cells a ball could be put.
    int room() const { return m_open.count(); }

    /// Returns `from` with one more ball moved: one of a player who is ahead to a more dangerous cell, or one at risk
    /// of a player who is behind to a safer one, or now and then any ball anywhere.
    Changes withAnotherMove(const Arrangement& from, const ByPlayer<double>& biases);
    /// Returns `from` with one of its moved balls on another cell.
    Changes withOneMoveAltered(const Arrangement& from, const ByPlayer<double>& biases);
    /// Returns cells for all balls, clear of the pockets, in a pattern that is the same for each player as far as the
    /// table allows.
    Changes evenPlacement();

private:
    Changes withBallMoved(Changes changes, int ball, double bias);
    /// Returns the free cell nearest to `wanted`, and keeps a cell's distance from the other balls if it can.
    std::optional<QPoint> freeCellNear(QPoint wanted, const Changes& taken) const;

    const TableLayout& m_layout;
    const GamePosition& m_opening;
    OpenCells m_open;
    QRandomGenerator m_random;
};

} // namespace triptych::ultrapool
