#pragma once

#include "core/text/format.h"
#include "editor/commands/request.h"

#include <QJsonObject>

namespace triptych::cli {

/// What a command found. A command that cannot do its work gives a failure in place of it: exit status 2.
struct Answer {
    QJsonObject json; ///< printed with --json
    QString text;     ///< printed without it; whole lines
    bool yes = true;  ///< false gives exit status 1
    QString error;    ///< why what was found could not be stored; it is still printed, and the exit status is 2
};

struct Command {
    QString name;
    /// The options that it takes, beyond --json, --format and --encoding. Any other is wrong usage.
    QStringList options;
    Result<Answer> (*run)(const Request& request) = nullptr;
};

/// What the command line can do with one format.
struct FormatCommands {
    Format format;
    /// Fails only for wrong usage, such as an option that names nothing.
    Result<Problems> (*check)(const Request& request) = nullptr;
    /// `convert` is called only for a real change: a plain copy is made before it is asked.
    std::vector<Command> commands;
    /// Files that are not text, and that only `convert` reads, such as "*.glb". Its request has an empty source.
    QStringList importPatterns;
};

/// A game's part of the command line. Each game defines `triptych::GAME::commands()`, which gives this.
using GameCommands = std::vector<FormatCommands>;

} // namespace triptych::cli
