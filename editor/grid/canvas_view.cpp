#include "editor/grid/canvas_view.h"

#include "editor/grid/grid_canvas.h"

#include <cmath>

namespace triptych {

QVariantMap viewOf(const GridCanvas& canvas) {
    const QRectF room = canvas.rect();
    const QRectF level = canvas.levelPixels();
    if (room.contains(level) && (room.center() - level.center()).manhattanLength() <= 3)
        return {};
    return {{"tile", canvas.view().tile().height()}, {"middle", canvas.view().inCells(room.center())}};
}

void goToView(GridCanvas& canvas, const QVariantMap& view) {
    const double tile = view["tile"].toDouble();
    const QPointF middle = view["middle"].toPointF();
    if (!(tile > 0) || !std::isfinite(tile + middle.x() + middle.y()))
        return;
    // Tiles are rounded down to whole pixels, so the first step may overshoot, and the second makes up for it.
    for (int step = 0; step < 2; ++step)
        canvas.zoom(tile / canvas.view().tile().height());
    const QRectF room = canvas.rect();
    canvas.pan(room.center() - canvas.view().rectOf({middle, middle}).topLeft());
    if (!canvas.levelPixels().intersects(room))
        canvas.fit();
}

} // namespace triptych
