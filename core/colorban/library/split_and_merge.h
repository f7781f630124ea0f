#pragma once

#include "core/colorban/authoring/collection_edits.h"
#include "core/text/encoding.h"

namespace triptych::colorban {

/// A split makes at most this many files.
inline constexpr int kMostParts = 1000;

/// One of the files that a collection is split into.
struct CollectionPart {
    QString path;
    std::vector<int> maps;
};

/// Plans to cut the collection before each of those maps, whose indexes must ascend. The parts of NAME.sok are
/// NAME-1.sok, NAME-2.sok and so on, beside it.
std::vector<CollectionPart> partsOf(const CollectionSnapshot& snapshot, const std::vector<int>& cuts);
/// Writes each part with the collection's header, and with its maps as they are written. It writes nothing if a part's
/// file exists, or if there are too many parts. The collection's own file stays as it is.
Result<> writeParts(const CollectionSnapshot& snapshot, const Encoding& encoding,
                    const std::vector<CollectionPart>& parts, const std::stop_token& stop = {});

/// Reads a collection, or an SLC file as one. An open document counts as it is shown. It fails for a file that holds no
/// level, and for an SLC file with a fault that has cost a level.
Result<CollectionSnapshot> readCollection(const QString& path, const Files& files);
/// Adds the levels of each text at the end, in one step, as `pasteMaps` would.
Result<Rearrangement> appendMaps(const CollectionSnapshot& snapshot, const QStringList& texts);

} // namespace triptych::colorban
