#pragma once

#include "editor/colorban/render/look.h"

namespace triptych::colorban {

/// The look that the game shows a map in; with a key, that dress of it.
Result<Look> lookOfMap(const CollectionSnapshot& snapshot, int index, const ImageSource& imageSource,
                       const QString& dress = {});

/// The board on its page, as large as fits. With no size, tiles have the dress's own, as far as the limit allows.
Result<QImage> renderBoard(const Board& board, const Look& look, std::optional<QSize> size);

/// The maps side by side, each with its number and title.
Result<QImage> renderContactSheet(const CollectionSnapshot& snapshot, const std::vector<int>& indexes,
                                  const ImageSource& imageSource);

/// Of the first map, for the welcome page.
QImage collectionThumbnail(const QString& path, const Text& text, QSize size);

} // namespace triptych::colorban
