#pragma once

#include "core/colorban/levels/collection_snapshot.h"

#include <stop_token>

namespace triptych::colorban {

// All of these are safe on any thread. Spans and fixes fit the snapshot's text.

/// Returns every problem of the file. After a stop, the result is partial.
Problems check(const CollectionSnapshot& snapshot, const std::stop_token& stop = {});
/// Returns the problems of the envelope's syntax, games and albums.
Problems checkEnvelope(const CollectionSnapshot& snapshot);

} // namespace triptych::colorban
