#pragma once

#include "core/grid/ink.h"

namespace triptych {

/// The cells and the selection, as they are or as a drag would leave them.
struct Sketch {
    Cells cells;
    Selection selection;
    /// Where `cells` lie in the grid that the drag began on. Only a resize changes it.
    QRect frame;
};

/// One gesture, from press to release. It is fed cells, and works on a copy: to cancel it, drop it.
class Drag {
public:
    virtual ~Drag() = default;

    /// What the gesture gives if it ends with the pointer on this cell, which may lie outside the grid.
    virtual Sketch update(QPoint cell) = 0;
    /// For the undo step.
    virtual QString name() const = 0;
};

enum class Shape { Freehand, Line, Rectangle, Outline, Flood };
enum class Picking { Rectangle, Same };
enum class Combine { Replace, Add, Subtract };

/// `rules` must outlive a drag.
std::unique_ptr<Drag> drawDrag(Sketch base, QPoint start, Shape shape, Ink ink, const CellRules& rules);
std::unique_ptr<Drag> selectDrag(Sketch base, QPoint start, Picking picking, Combine combine);
std::unique_ptr<Drag> moveDrag(Sketch base, QPoint start, const CellRules& rules);
std::unique_ptr<Drag> resizeDrag(Sketch base, QPoint start, Qt::Edges edges, const CellRules& rules);

/// The selected cells emptied.
Sketch withSelectionCleared(Sketch sketch, const CellRules& rules);
/// The selected cells flipped or turned about their middle, and kept inside the grid if they fit.
Sketch withSelectionTransformed(const Sketch& sketch, Transform transform, const CellRules& rules);

} // namespace triptych
