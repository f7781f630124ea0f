#pragma once

#include "core/grid/ink.h"
#include "editor/grid/grid_view.h"

#include <QRegion>

class QPainter;

/// What the canvas draws over any game's level. Each is light with a dark edge, to show on any level.
namespace triptych {

/// Paints the lines between these cells.
void paintGridLines(QPainter& painter, const GridView& view, QRect cells);
/// Paints the axes that strokes are mirrored in, or the point that they are turned about, on a grid of `size`.
void paintSymmetry(QPainter& painter, const GridView& view, QSize size, Symmetry symmetry);
/// Paints the part of the selection that lies in `visible`.
void paintSelection(QPainter& painter, const GridView& view, const Selection& selection, QRect visible);
/// Paints a frame of this width along `rect`.
void paintOutline(QPainter& painter, const QRectF& rect, const QColor& color, double width);
/// Paints the handles for resizing round `outside`, and lights those of the `active` edges.
void paintGrips(QPainter& painter, const QRectF& outside, Qt::Edges active);

/// Paints the handles that resize an object which covers these pixels.
void paintObjectHandles(QPainter& painter, const QRectF& object);
/// Returns the edges that the handle under this pixel would drag, if there is one.
Qt::Edges objectHandleAt(const QRectF& object, QPointF pixel);
/// No handle reaches further beyond its object than this many pixels.
inline constexpr int kObjectHandleReach = 9;

/// Returns the pixels of the cells that differ between two grids of one size.
QRegion changedPixels(const GridView& view, const Cells& before, const Cells& after);

} // namespace triptych
