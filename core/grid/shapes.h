#pragma once

#include "core/grid/cells.h"

namespace triptych {

using Points = std::vector<QPoint>;

/// From one end to the other, with no gap.
Points linePoints(QPoint from, QPoint to);
Points filledPoints(QRect rect);
Points outlinePoints(QRect rect);
/// The cells like `start` that can be reached from it through edges. None if it lies outside.
Points floodPoints(const Cells& cells, QPoint start);
/// All cells like `sample`, wherever they are.
Points likePoints(const Cells& cells, QPoint sample);

} // namespace triptych
