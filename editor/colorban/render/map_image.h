#pragma once

#include "editor/colorban/render/trace_painting.h"

namespace triptych::colorban {

/// Returns the look that the game shows a map in, or that of its dress with the given key.
Result<Look> lookOfMap(const CollectionSnapshot& snapshot, int index, const ImageSource& imageSource,
                       const QString& dress = {});

/// Draws the board with its margin, as large as fits. With no size, tiles have the dress's own, within the limit.
Result<QImage> renderBoard(const Board& board, const Look& look, std::optional<QSize> size,
                           const ShownTrace& solution = {});

/// Draws the first map for the welcome page. The image is null if there is none.
QImage collectionThumbnail(const QString& path, const Text& text, QSize size);

} // namespace triptych::colorban
