#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/sokoban/slc.h"
#include "editor/commands/command.h"

namespace triptych::colorban {

/// A request's file, with --game, --root and --map applied.
struct OpenCollection {
    CollectionSnapshot snapshot;
    std::vector<int> maps;  ///< the one that --map names, else all
    std::optional<Slc> slc; ///< for an SLC file, whose imported text the snapshot holds
    std::optional<SlcFault> slcFault;
};

/// Returns the options that opening a collection reads: --game, --root and --map.
cli::Options collectionOptions();

/// Fails for wrong usage. A broken SLC file opens with no maps, and its fault.
Result<OpenCollection> openLeniently(const cli::Request& request);
/// Fails on a broken SLC file too.
Result<OpenCollection> openCollection(const cli::Request& request);

} // namespace triptych::colorban
