#pragma once

#include "editor/colorban/render/look.h"

namespace triptych::colorban {

/// The look that the game shows a map in; with a key, that dress of it.
Result<Look> lookOfMap(const Setting& setting, int index, const Gallery& gallery, const QString& dress = {});

/// The board on its page, as large as fits. With no size, tiles have the dress's own, as far as the limit allows.
Result<QImage> renderBoard(const Board& board, const Look& look, std::optional<QSize> size);

/// The maps side by side, each with its number and title.
Result<QImage> renderContactSheet(const Setting& setting, const std::vector<int>& indexes, const Gallery& gallery);

/// Of the first map, for the welcome page.
QImage collectionThumbnail(const QString& path, const Text& text, QSize size);

} // namespace triptych::colorban
