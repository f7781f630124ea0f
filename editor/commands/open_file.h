#pragma once

#include "editor/commands/command.h"

namespace triptych::cli {

struct OpenFile {
    const FormatCommands* format = nullptr;
    Likeness likeness = Likeness::No;
    Request request;
};

/// Reads the file as --format and --encoding say, or as what it looks like.
Result<OpenFile> openFile(const QString& path, const GameCommands& formats, const Request& options);

} // namespace triptych::cli
