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

    /// Returns the first fault for which a part of an SLC file was left out, or null.
    const SlcFault* slcLoss() const { return slc ? slc->firstLoss() : nullptr; }
};

/// Returns the options that opening a collection reads: --game, --root and --map.
cli::Options collectionOptions();

/// Opens the request's file, however faulty it is. It fails only for wrong usage.
Result<OpenCollection> openLeniently(const cli::Request& request);
/// Opens the request's file, and names the faults of an SLC file on standard error. It also fails if they leave no
/// level, or if a chosen map is past a limit.
Result<OpenCollection> openCollection(const cli::Request& request);

} // namespace triptych::colorban
