#pragma once

#include "editor/commands/command.h"

namespace triptych::cli {

/// Does what a command line says, prints the answer, and returns the exit status. `arguments` starts with the
/// program's name.
int run(const QStringList& arguments, GameCommands formats);

} // namespace triptych::cli
