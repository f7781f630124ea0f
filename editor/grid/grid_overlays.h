#pragma once

#include "core/grid/ink.h"
#include "editor/grid/grid_view.h"

#include <QRegion>

class QPainter;

/// What the canvas draws over any game's level. Each is light with a dark edge, to show on any level.
namespace triptych {

void paintGridLines(QPainter& painter, const GridView& view, QRect cells);
void paintMirrorAxes(QPainter& painter, const GridView& view, QSize size, Mirror mirror);
/// Only the part in `visible`.
void paintSelection(QPainter& painter, const GridView& view, const Selection& selection, QRect visible);
void paintOutline(QPainter& painter, const QRectF& rect, const QColor& color, double width);
/// The handles for resizing, round `outside`.
void paintGrips(QPainter& painter, const QRectF& outside, Qt::Edges active);

/// The pixels of the cells that differ between two grids of one size.
QRegion changedPixels(const GridView& view, const Cells& before, const Cells& after);

} // namespace triptych
