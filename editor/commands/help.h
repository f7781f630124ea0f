#pragma once

#include "editor/commands/command.h"

namespace triptych::cli {

/// Returns how the operands are written in a line of usage, such as "FILE -o OUT".
QString operandsText(Operands operands);

/// Returns the text of --help: the general options, and then each format's commands and options. If `onlyCommand` is
/// not empty, the other commands are left out.
QString helpText(const GameCommands& formats, const QString& onlyCommand = {});

} // namespace triptych::cli
