#pragma once

#include "core/grid/grid.h"

namespace triptych {

enum class Transform { FlipLeftRight, FlipTopBottom, TurnClockwise, TurnAnticlockwise };

/// Returns the size of a grid after the flip or turn.
QSize transformedSize(QSize size, Transform transform);
/// Returns where a cell of a grid of `size` goes.
QPoint transformedPoint(QPoint point, QSize size, Transform transform);
/// Returns what a direction, such as (1, 0) for right, becomes.
QPoint transformedStep(QPoint step, Transform transform);

/// Returns the grid flipped or turned.
template <typename Cell>
Grid<Cell> transformed(const Grid<Cell>& grid, Transform transform) {
    Grid<Cell> result(transformedSize(grid.size(), transform));
    forEachPoint(grid.bounds(),
                 [&](QPoint point) { result[transformedPoint(point, grid.size(), transform)] = grid[point]; });
    return result;
}

} // namespace triptych
