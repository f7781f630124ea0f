#pragma once

#include "editor/commands/command.h"

/// Which of a command's outputs the user has asked for.
namespace triptych::cli {

/// Returns the id of the output that OUT's ending names. With no ending it is the first. It fails for any other ending,
/// and if OUT is the file that is being read.
Result<QString> outputNamedByEnding(const Command& command, const Request& request);

/// What an `IN OUT` command is to write.
struct Conversion {
    QString target;           ///< The id of one of the command's outputs.
    bool keepsEnding = false; ///< True if it is what IN's own ending stands for.
    QString note;             ///< Tells the user if OUT's ending is unknown, so that IN's format is kept.
};

/// Chooses by --to, else by OUT's ending. It fails if that names a format which only other kinds of file can become.
Result<Conversion> chooseConversion(const Command& command, const Request& request, const Format& format,
                                    const GameCommands& allFormats);

/// Returns the ids of the command's outputs as a list for people.
QString outputNames(const Command& command);

} // namespace triptych::cli
