#pragma once

#include "core/colorban/convert/convert.h"

namespace triptych::colorban {

/// The file's own text, less the other maps, with all that it took from its folder and its neighbours written in.
Result<Exported> exportGamion(const CollectionSnapshot& snapshot, const std::vector<int>& indexes);
Exported exportSokoban(const CollectionSnapshot& snapshot, const std::vector<int>& indexes, ExportFormat format);

/// Lines of free text as a comment block, in which nothing is a board, a title or moves.
QByteArrayList commentBlock(QByteArrayList lines);

} // namespace triptych::colorban
