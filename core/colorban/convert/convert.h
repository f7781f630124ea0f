#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/sokoban/slc.h"

namespace triptych::colorban {

enum class ExportFormat { Gamion, Sok, Xsb, Slc };

/// The result of an export, which is not written to any file yet.
struct Exported {
    QByteArray bytes;   ///< UTF-8
    QStringList losses; ///< for people: each kind of thing that the format could not hold, and the maps with it
};

/// Writes those maps, in the file's order, with references resolved. Fails on a map that has no board.
Result<Exported> exportMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes, ExportFormat format);

/// Returns the text of a collection with the same levels, one map for each. They are plain wherever they can be.
QByteArray importSlc(const Slc& slc);

} // namespace triptych::colorban
