#pragma once

#include "core/ultrapool/balance/balance.h"

class QWidget;

namespace triptych::ultrapool {

/// Asks which two of these players are to change places, unless there are only two. Returns nothing if the user
/// cancels.
std::optional<std::pair<int, int>> askPlayersToSwap(QWidget* parent, const std::vector<int>& players);

/// Asks for how many players to place balls, and how many for each. Returns nothing if the user cancels.
std::optional<BallSupply> askBallSupply(QWidget* parent, int mostPlayers);

} // namespace triptych::ultrapool
