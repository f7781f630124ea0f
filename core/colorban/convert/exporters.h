#pragma once

#include "core/colorban/convert/convert.h"

namespace triptych::colorban {

/// Returns the file's own text, less the other maps, with all that it took from its folder and its neighbours written
/// in.
Result<Exported> exportGamion(const CollectionSnapshot& snapshot, const std::vector<int>& indexes);
/// Writes those maps as `.sok`, `.xsb` or `.slc`, and names all that the format cannot hold.
Exported exportSokoban(const CollectionSnapshot& snapshot, const std::vector<int>& indexes, ExportFormat format);

/// Wraps lines of free text in a comment block, in which nothing is a board, a title or moves. Blank text gives no
/// lines.
QByteArrayList commentBlock(QByteArrayList lines);

} // namespace triptych::colorban
