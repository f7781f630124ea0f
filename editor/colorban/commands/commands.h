#pragma once

#include "editor/commands/command.h"

namespace triptych::colorban {

cli::GameCommands commands();

Result<cli::Answer> runInfo(const cli::Request& request);
Result<cli::Answer> runReplay(const cli::Request& request);
Result<cli::Answer> runSolve(const cli::Request& request);
Result<cli::Answer> runRender(const cli::Request& request);

} // namespace triptych::colorban
