#pragma once

#include <QList>
#include <QString>

namespace triptych::cli {

/// One option of a command. Wherever its name is declared, it either takes a value or takes none.
struct Option {
    QString name;      ///< Without the dashes.
    QString valueName; ///< What --help calls the value. It is empty for an option that takes none.
    QString help;
    /// Whether `convert` still copies a file byte for byte when this option is given and OUT has IN's ending.
    bool keepsBytes = false;
};

using Options = QList<Option>;

/// Returns the options that every command takes.
Options generalOptions();

// These return options that mean the same in several games. A command that wants one lists it.
Option imageSizeOption();
Option physicsOption();
Option seedOption();
Option threadsOption();
Option timeLimitOption();

} // namespace triptych::cli
