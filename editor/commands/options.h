#pragma once

#include <QCommandLineParser>

namespace triptych::cli {

/// Tells the parser every command and option, with their help.
void describeCommandLine(QCommandLineParser& parser);
QStringList commandNames();
bool takesValue(const QString& option);

} // namespace triptych::cli
