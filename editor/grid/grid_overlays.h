#pragma once

#include "core/grid/ink.h"
#include "editor/grid/grid_view.h"

#include <QRegion>

class QPainter;

/// What the canvas draws over any game's level. Each is light with a dark edge, to show on any level.
namespace triptych {

/// Paints the lines between these cells.
void paintGridLines(QPainter& painter, const GridView& view, QRect cells);
/// Paints the axes that strokes are mirrored about, on a grid of `size`.
void paintMirrorAxes(QPainter& painter, const GridView& view, QSize size, Mirror mirror);
/// Paints the part of the selection that lies in `visible`.
void paintSelection(QPainter& painter, const GridView& view, const Selection& selection, QRect visible);
/// Paints a frame of this width along `rect`.
void paintOutline(QPainter& painter, const QRectF& rect, const QColor& color, double width);
/// Paints the handles for resizing round `outside`, and lights those of the `active` edges.
void paintGrips(QPainter& painter, const QRectF& outside, Qt::Edges active);

/// Returns the pixels of the cells that differ between two grids of one size.
QRegion changedPixels(const GridView& view, const Cells& before, const Cells& after);

} // namespace triptych
