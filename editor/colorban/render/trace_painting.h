#pragma once

#include "core/colorban/tracing/solution_trace.h"
#include "editor/colorban/render/board_painter.h"

namespace triptych::colorban {

/// The things that can be drawn of a solution.
enum class TraceLayer { Routes = 1, Order = 2, Heat = 4, Unmoved = 8 };
using TraceLayers = QFlags<TraceLayer>;

/// A solution as it is drawn on its level.
struct ShownTrace {
    std::shared_ptr<const SolutionTrace> trace; ///< Nothing is drawn without one.
    TraceLayers layers;
    /// If a route starts or ends in this cell, the other routes fade.
    std::optional<QPoint> focus;
};

/// Draws the layers over the cells that `boards` has painted.
void paintTrace(QPainter& painter, BoardPainter& boards, const Grid<Cell>& cells, const ShownTrace& shown, QSizeF tile);

} // namespace triptych::colorban
