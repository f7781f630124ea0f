#pragma once

#include "core/colorban/diagnosis/loss_reason.h"

#include <QSizeF>
#include <span>

class QPainter;

/// What the canvas and the play-test draw over a board. The corner of cell (0, 0) is the painter's origin.
namespace triptych::colorban {

/// Frames the pieces at fault, frames their partners with dashes, and hatches the area that no hero gets into.
void paintLossReason(QPainter& painter, const LossReason& reason, QSizeF tile);

/// Puts a minus sign on cells that add nothing to the map. A cross would look like a target.
void paintNeedless(QPainter& painter, std::span<const QPoint> cells, QSizeF tile);

} // namespace triptych::colorban
