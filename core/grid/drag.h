#pragma once

#include "core/grid/ink.h"

namespace triptych {

/// The cells and the selection, as they are or as a drag would leave them.
struct GridState {
    Cells cells;
    Selection selection;
    /// Where `cells` lie in the grid that the drag began on. Only a resize changes it.
    QRect frame;
};

/// One gesture, from press to release. It works on a copy of the grid, so destroying it cancels it.
class Drag {
public:
    virtual ~Drag() = default;

    /// Returns what the gesture gives if it ends with the pointer on this cell, which may lie outside the grid.
    virtual GridState update(QPoint cell) = 0;
    /// Returns the name of the undo step.
    virtual QString name() const = 0;
};

enum class Shape { Freehand, Line, Rectangle, Outline, Flood };
enum class SelectionKind { Rectangle, Same };
enum class Combine { Replace, Add, Subtract };

/// Begins to draw a shape with the ink. Here and below, `rules` must outlive the drag.
std::unique_ptr<Drag> drawDrag(GridState base, QPoint start, Shape shape, Ink ink, const CellRules& rules);
/// Begins to select cells, which are combined with the selection in `base`. A rectangle that stays on its first cell
/// takes all of `object`, if there is one.
std::unique_ptr<Drag> selectDrag(GridState base, QPoint start, SelectionKind kind, Combine combine, QRect object = {});
/// Begins to move the selected cells.
std::unique_ptr<Drag> moveDrag(GridState base, QPoint start, const CellRules& rules);
/// Begins to move these edges of the grid.
std::unique_ptr<Drag> resizeDrag(GridState base, QPoint start, Qt::Edges edges, const CellRules& rules);
/// Begins to move these edges of the selection, which is a rectangle of one code, so that it grows or shrinks.
std::unique_ptr<Drag> stretchDrag(GridState base, QPoint start, Qt::Edges edges, const CellRules& rules);

/// Returns the state with the selected cells emptied.
GridState withSelectionCleared(GridState state, const CellRules& rules);
/// Returns the state with the selected cells flipped or turned about their middle, and kept inside the grid if they
/// fit.
GridState withSelectionTransformed(const GridState& state, Transform transform, const CellRules& rules);

} // namespace triptych
