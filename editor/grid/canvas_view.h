#pragma once

#include <QVariantMap>

namespace triptych {

class GridCanvas;

/// Returns the canvas's zoom and the cell in its middle, or nothing while the whole level stands in the middle.
QVariantMap viewOf(const GridCanvas& canvas);
/// Goes back to what viewOf() gave. If that would show none of the level, it fits the level instead.
void goToView(GridCanvas& canvas, const QVariantMap& view);

} // namespace triptych
