#pragma once

#include "editor/commands/command.h"

namespace triptych::cli {

struct Outcome {
    int status = 0;
    QByteArray out;
    QByteArray err;
};

/// Does what a command line says. `arguments` starts with the program's name.
Outcome run(const QStringList& arguments, const GameCommands& formats);

} // namespace triptych::cli
