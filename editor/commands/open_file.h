#pragma once

#include "editor/commands/command.h"

namespace triptych::cli {

/// A file that has been read, with the format that it turned out to have.
struct OpenFile {
    const FormatCommands* format = nullptr;
    Likeness likeness = Likeness::No;
    Request request;
    QString pathAsGiven;
    bool wasFound = false; ///< True if a search of a folder found it, and false if the user named it.
};

/// Returns the format that imports another program's file of this name. It is null if none does, or if --format is
/// given.
const FormatCommands* importerOf(const QString& path, const GameCommands& formats, const Request& options);

/// Reads the file as --format and --encoding say, or else as what it looks like.
Result<OpenFile> openFile(const QString& path, const GameCommands& formats, const Request& options);

/// Calls `visit` for each named file, and for each level in the named folders. A file that cannot be read, or whose
/// visit fails, does not stop the others. Returns the messages of those failures.
QStringList forEachFile(const QStringList& paths, const GameCommands& formats, const Request& options,
                        const std::function<Result<>(const OpenFile&)>& visit);

} // namespace triptych::cli
