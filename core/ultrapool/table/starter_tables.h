#pragma once

#include "core/text/text.h"

namespace triptych::ultrapool {

/// A table to begin drawing from.
struct StarterTable {
    QString name;
    Text text;
};

/// Returns the tables that New Table offers, with starterTable() first. Those that have balls are fair.
std::vector<StarterTable> starterTables();

} // namespace triptych::ultrapool
