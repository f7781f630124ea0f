#include "editor/commands/help.h"

#include "core/text/tr.h"
#include "editor/commands/check_command.h"
#include "editor/commands/output.h"

namespace triptych::cli {
namespace {

/// The column at which each explanation starts.
constexpr int kExplanationColumn = 30;

QString helpLine(const QString& usage, const QString& explanation) {
    return QString(usage + "  ").leftJustified(kExplanationColumn) + explanation + '\n';
}

QString optionLines(const Options& options, const QString& indent) {
    QString lines;
    for (const Option& option : options)
        lines += helpLine(indent + "--" + option.name + ' ' + option.valueName, option.help);
    return lines;
}

QString commandLines(const Command& command) {
    QString lines = helpLine("  " + command.name + ' ' + operandsText(command.operands), command.purpose);
    if (command.operands == Operands::FileToOutput)
        lines += helpLine("      -o, --output OUT", Tr::tr("The file to write."));
    if (!command.outputs.empty())
        lines += helpLine("      OUT", outputNames(command));
    return lines + optionLines(command.options, "      ");
}

} // namespace

QString operandsText(Operands operands) {
    switch (operands) {
    case Operands::File: return "FILE";
    case Operands::FileToOutput: return "FILE -o OUT";
    case Operands::InAndOut: return "IN OUT";
    case Operands::Output: return "OUT";
    case Operands::Paths: return "PATH...";
    }
    return {};
}

QString helpText(const GameCommands& formats, const QString& onlyCommand) {
    QString text = "triptych-cli COMMAND FILE [OPTION...]\n\n" +
                   Tr::tr("Checks, converts, draws and plays levels. A file's format is told from its content and its "
                          "name.") +
                   "\n\n" + optionLines(generalOptions(), "  ");
    for (const FormatCommands& entry : formats) {
        std::vector<Command> commands = entry.commands;
        commands.insert(commands.begin(), checkDeclaration(entry.check.options));
        QString lines;
        for (const Command& command : commands) {
            if (onlyCommand.isEmpty() || command.name == onlyCommand)
                lines += commandLines(command);
        }
        if (!lines.isEmpty())
            text += '\n' + entry.format.name + " (--format " + entry.format.id + ")\n" + lines;
    }
    return text;
}

} // namespace triptych::cli
