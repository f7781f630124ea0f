#pragma once

#include "editor/commands/command.h"

namespace triptych::colorban {

/// Returns Colorban's part of the command line.
cli::GameCommands commands();

cli::Checker collectionChecker();
cli::Command analyzeCommand();
cli::Command convertCommand();
cli::Command duplicatesCommand();
cli::Command generateCommand();
cli::Command infoCommand();
cli::Command publishCommand();
cli::Command renderCommand();
cli::Command replayCommand();
cli::Command shortenCommand();
cli::Command solveCommand();
cli::Command suggestCommand();

/// Makes a command that copies a collection byte for byte take its images along.
cli::Command copyingImages(cli::Command command);

} // namespace triptych::colorban
