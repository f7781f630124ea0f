#pragma once

#include "core/colorban/suggestions/suggestion.h"
#include "editor/colorban/render/look.h"

class QPainter;

namespace triptych::colorban {

/// Frames the cells that the suggestion changes, and draws an arrow for a moved piece. The corner of cell (0, 0) is the
/// painter's origin.
void paintChange(QPainter& painter, const Suggestion& suggestion, QSizeF tile);

/// Returns a picture of that size which shows the suggestion's board with its change marked.
QImage suggestionThumbnail(const Suggestion& suggestion, const Look& look, QSize pixels);

} // namespace triptych::colorban
