#pragma once

#include "editor/commands/command.h"

/// `check` is the one command that takes files of several formats in one run.
namespace triptych::cli {

inline constexpr const char* kCheckCommand = "check";

/// Returns how `check` is used with a format that takes these options. It has no `run`: checkPaths() does the work.
Command checkDeclaration(const Options& options);

/// Checks files, and the files of known formats in folders. One that cannot be read does not stop the others.
Answer checkPaths(const QStringList& paths, const GameCommands& formats, const Request& options);

} // namespace triptych::cli
