#pragma once

#include "editor/commands/command.h"

namespace triptych::ultrapool {

Result<cli::Answer> simulateCommand(const cli::Request& request);
Result<cli::Answer> analyzeCommand(const cli::Request& request);

} // namespace triptych::ultrapool
