#pragma once

#include "editor/commands/answer.h"
#include "editor/commands/option.h"
#include "editor/commands/request.h"

namespace triptych::cli {

/// What follows a command's name, and so which members of its Request are filled.
enum class Operands {
    File,         ///< `FILE` fills `path` and `source`.
    FileToOutput, ///< `FILE -o OUT` fills `output` too.
    InAndOut,     ///< `IN OUT` fills the same, and a file whose format stays the same is copied without the command.
    Output,       ///< `OUT` fills only `output`.
    Paths,        ///< `PATH...` fills `inputs` with the named files, and with those of this format in named folders.
};

/// One command for one format. The parser, the checks of usage and --help are all made from these declarations.
struct Command {
    QString name;
    QString purpose; ///< One sentence for --help.
    /// The options that it takes besides the general ones and -o. Any other is wrong usage.
    Options options;
    std::function<Result<Answer>(const Request&)> run;
    Operands operands = Operands::File;
    /// What OUT may be; the request's `target` is then the id of one of them. If this is empty, any name will do.
    std::vector<OutputFormat> outputs;
    /// If it is set, it is called after a file was copied without the command. It brings along what the file refers to,
    /// and returns a note that says so.
    std::function<Result<QString>(const Request&)> afterCopy;
};

/// How `check` finds the problems of one format.
struct Checker {
    /// Returns the file's problems. It fails only for wrong usage, such as an option that names nothing.
    Result<Problems> (*run)(const Request& request) = nullptr;
    Options options;
};

/// All that the command line can do with one format.
struct FormatCommands {
    Format format;
    Checker check;
    std::vector<Command> commands;
    /// Other programs' files that only an `IN OUT` command reads, such as "*.glb". The request's source is then empty.
    QStringList importPatterns;
};

/// A game's part of the command line. Each game defines `triptych::GAME::commands()`, which returns this.
using GameCommands = std::vector<FormatCommands>;

} // namespace triptych::cli
