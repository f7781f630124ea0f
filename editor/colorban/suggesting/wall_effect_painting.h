#pragma once

#include "core/colorban/suggestions/suggestion.h"

class QPainter;

namespace triptych::colorban {

/// Puts the effect's badge on the cell, with the amount if there is room.
void paintWallEffect(QPainter& painter, const WallEffect& effect, const QRectF& cell);

/// Fills the square with a badge. Each kind has a colour and a sign of its own.
void paintWallBadge(QPainter& painter, WallEffect::Kind kind, const QRectF& badge, const QString& amount = {});

} // namespace triptych::colorban
