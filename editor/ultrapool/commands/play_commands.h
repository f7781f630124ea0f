#pragma once

#include "editor/commands/command.h"

namespace triptych::ultrapool {

/// Returns the command that plays one shot.
cli::Command simulateCommand();
/// Returns the command that judges a table by the computer's games.
cli::Command analyzeCommand();
/// Returns the command that makes a table fair.
cli::Command balanceCommand();

} // namespace triptych::ultrapool
