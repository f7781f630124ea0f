#pragma once

#include "editor/commands/command.h"

namespace triptych::cli {

/// Opens the operands as the command declares them, finds the command for their format, refuses options that it does
/// not take, and runs it. `name` must be `check`, or a command that one of the formats declares.
Result<Answer> dispatch(const QString& name, const QStringList& operands, Request request, const GameCommands& formats);

} // namespace triptych::cli
