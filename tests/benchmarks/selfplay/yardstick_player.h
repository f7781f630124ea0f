#pragma once

#include "core/ultrapool/play/constants.h"
#include "core/ultrapool/play/game_position.h"

#include <QRandomGenerator>

namespace triptych::ultrapool {

/// The computer player of release 843f1d7, against which the product's players are measured. It picks the best of a few
/// shots as if its aim were perfect, and then misses it a little. Its numbers must stay as they are.
struct YardstickPlayer {
    /// At 1 it aims without error. At 0 the aim is off by about eight degrees, and the force by a fifth.
    double skill = 0.9;
    int tries = 3;

    /// Returns a shot for the player whose turn it is. The game must not be over.
    Shot choose(const SharedTableLayout& layout, const GamePosition& position, const Constants& constants,
                QRandomGenerator& random) const;
};

} // namespace triptych::ultrapool
