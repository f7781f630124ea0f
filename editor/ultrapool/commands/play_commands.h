#pragma once

#include "editor/commands/command.h"
#include "editor/ultrapool/export/exporters.h"

namespace triptych::ultrapool {

/// Returns the command that plays one shot.
cli::Command simulateCommand();
/// Returns the command that judges a table by the computer's games.
cli::Command analyzeCommand();
/// Returns the command that makes a table fair.
cli::Command balanceCommand();
/// Lets `render` write a GIF of one shot, or of a game of the computer's, on the table that `open` reads.
cli::Command withShotAnimation(cli::Command render, Result<TableToExport> (*open)(const cli::Request&));

} // namespace triptych::ultrapool
