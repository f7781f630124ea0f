#pragma once

#include "core/grid/cells.h"

namespace triptych {

using Points = std::vector<QPoint>;

/// Returns the cells of a line from one end to the other, with no gap.
Points linePoints(QPoint from, QPoint to);
/// Returns all cells of the rectangle.
Points filledPoints(QRect rect);
/// Returns the cells along the rectangle's edges.
Points outlinePoints(QRect rect);
/// Returns the cells that equal the one at `start` and are joined to it by edges. There are none if it lies outside.
Points floodPoints(const Cells& cells, QPoint start);
/// Returns all cells that equal the one at `sample`, wherever they are.
Points likePoints(const Cells& cells, QPoint sample);

} // namespace triptych
