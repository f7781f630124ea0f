#pragma once

#include "editor/commands/command.h"

namespace triptych::cli {

struct CheckAnswer {
    Answer answer;
    QStringList unreadable; ///< a message for each file that could not be checked
};

/// Checks files, and the files of known formats in folders. One that cannot be read does not stop the others.
CheckAnswer checkPaths(const QStringList& paths, const GameCommands& formats, const Request& options);

} // namespace triptych::cli
