#pragma once

#include "core/ultrapool/play/constants.h"
#include "core/ultrapool/play/game_position.h"

#include <QRandomGenerator>

namespace triptych::ultrapool {

/// Shots for the player to move that geometry alone says could sink a rival's ball, the most promising first.
/// Those that look alike are ordered by chance, so that no side of a mirrored table is favoured.
std::vector<Shot> shotIdeas(const TableLayout& layout, const GamePosition& position, const Constants& constants,
                            QRandomGenerator& random);

/// Any of the player's balls, in any direction, at any speed from a fifth of the top one.
Shot randomShot(const GamePosition& position, const Constants& constants, QRandomGenerator& random);

} // namespace triptych::ultrapool
