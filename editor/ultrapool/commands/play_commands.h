#pragma once

#include "core/ultrapool/table/table.h"
#include "editor/commands/command.h"

namespace triptych::ultrapool {

/// Refuses a table beyond the limit, whose cells were not read.
Result<SharedTable> tableWithinLimit(const cli::Request& request);

cli::Command simulateCommand();
cli::Command analyzeCommand();

} // namespace triptych::ultrapool
