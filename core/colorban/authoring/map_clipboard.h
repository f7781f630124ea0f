#pragma once

#include "core/colorban/levels/collection_snapshot.h"

namespace triptych::colorban {

/// Returns those maps as text for the clipboard. The maps of a Sokoban file stay as they are written, under the
/// header's credits. Any others become a gamion that needs no other file.
Result<QString> copiedMapsText(const CollectionSnapshot& snapshot, const std::vector<int>& indexes);

/// Returns the levels that any text holds (a collection, a mail that quotes some, an SLC file, or bare rows), made
/// ready for `target`. A level that names no author, copyright or licence gets those of the text's collection, if
/// `target`'s differ. For a Sokoban file, a Colorban map becomes plain if that loses nothing. Fails if there is no
/// level, or if an SLC file has lost one.
Result<Collection> pastedLevels(const QString& text, const Collection& target);

} // namespace triptych::colorban
