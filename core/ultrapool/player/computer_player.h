#pragma once

#include "core/ultrapool/play/constants.h"
#include "core/ultrapool/play/game_position.h"
#include "core/ultrapool/player/strength.h"

#include <QRandomGenerator>

namespace triptych::ultrapool {

/// Returns the shot that the computer plays for the player whose turn it is, with the error of its hand in it. It
/// predicts each shot that it thinks of under several such errors, and takes the one that is best on average, so it
/// weighs the risk to its own balls and where it leaves them. The game must not be over.
Shot computerShot(const PlayerTraits& traits, const TableLayout& layout, const GamePosition& position,
                  const Constants& constants, QRandomGenerator& random);

} // namespace triptych::ultrapool
