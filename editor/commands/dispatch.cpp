#include "editor/commands/dispatch.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/commands/check_command.h"
#include "editor/commands/help.h"
#include "editor/commands/open_file.h"
#include "editor/commands/output.h"

#include <QDir>

namespace triptych::cli {
namespace {

const Command* commandOf(const FormatCommands& entry, const QString& name) {
    const auto found = std::ranges::find(entry.commands, name, &Command::name);
    return found == entry.commands.end() ? nullptr : &*found;
}

Result<> checkOperands(const Command& command, const QStringList& operands, const Request& request) {
    const bool countFits = command.operands == Operands::Paths
                               ? !operands.isEmpty()
                               : operands.size() == (command.operands == Operands::InAndOut ? 2 : 1);
    if (countFits && (command.operands != Operands::FileToOutput || !request.value("output").isEmpty()))
        return {};
    return failure(Tr::tr("The command is: %1 %2").arg(command.name, operandsText(command.operands)));
}

Result<> checkOptions(const Command& command, const Request& request) {
    Options allowed = generalOptions() + command.options;
    if (command.operands == Operands::FileToOutput)
        allowed << Option{"output"};
    for (const QString& option : request.options.keys()) {
        if (std::ranges::count(allowed, option, &Option::name) == 0)
            return failure(Tr::tr("%1 has no use for --%2 with this file.").arg(command.name, option));
    }
    return {};
}

Result<Answer> runChecked(const Command& command, Request request) {
    if (const Result<> usable = checkOptions(command, request); !usable)
        return failure(usable.error());
    if (request.target.isEmpty()) {
        const Result<QString> target = outputNamedByEnding(command, request);
        if (!target)
            return failure(target.error());
        request.target = *target;
    }
    return command.run(request);
}

/// Returns whether each option that was given leaves a file's bytes alone, whichever format declares it.
bool optionsKeepBytes(const QString& name, const Request& request, const GameCommands& formats) {
    Options declared = generalOptions();
    for (const FormatCommands& entry : formats) {
        if (const Command* command = commandOf(entry, name))
            declared << command->options;
    }
    return std::ranges::all_of(request.options.keys(), [&](const QString& given) {
        return std::ranges::any_of(declared,
                                   [&](const Option& option) { return option.name == given && option.keepsBytes; });
    });
}

Result<Answer> copyFile(const Request& request) {
    return readBytes(request.path, limits::kMeshBytes)
        .and_then([&](const QByteArray& bytes) { return writeBytes(request.output, bytes); })
        .map([&] { return Answer{{{"output", request.output}}}; });
}

Result<Answer> runConversion(const Command& command, OpenFile file, const GameCommands& formats) {
    Request& request = file.request;
    const Result<Conversion> conversion = chooseConversion(command, request, file.format->format, formats);
    if (!conversion)
        return failure(conversion.error());
    request.target = conversion->target;
    const bool copies = conversion->keepsEnding && optionsKeepBytes(command.name, request, formats);
    Result<Answer> answer = copies ? copyFile(request) : runChecked(command, request);
    if (answer && copies && command.afterCopy) {
        const Result<QString> note = command.afterCopy(request);
        (note ? answer->note : answer->error) = note ? *note : note.error();
    }
    if (answer && !conversion->note.isEmpty())
        answer->note = QString(conversion->note + '\n' + answer->note).trimmed();
    return answer;
}

/// Hands another program's file, unread, to the format that imports it, and opens any other file as usual.
Result<OpenFile> openOrImport(const QString& path, const GameCommands& formats, Request request) {
    const FormatCommands* importer = importerOf(path, formats, request);
    if (!importer)
        return openFile(path, formats, request);
    request.path = safeToClean(path);
    return OpenFile{importer, Likeness::ByName, request};
}

QString wrongKindOfFile(const QString& name, const Format& format) {
    return Tr::tr("%1 does not work on this kind of file (%2).").arg(name, format.name);
}

Result<Answer> runOnFile(const Command& usage, const QString& path, const Request& request,
                         const GameCommands& formats) {
    const bool converts = usage.operands == Operands::InAndOut;
    const Result<OpenFile> file = converts ? openOrImport(path, formats, request) : openFile(path, formats, request);
    if (!file)
        return failure(file.error());
    const Command* command = commandOf(*file->format, usage.name);
    if (!command)
        return failure(wrongKindOfFile(usage.name, file->format->format));
    return converts ? runConversion(*command, *file, formats) : runChecked(*command, file->request);
}

Result<Answer> runOnPaths(const Command& command, const FormatCommands& owner, const QStringList& paths,
                          const Request& options, const GameCommands& formats) {
    Request request = options;
    QStringList failures = forEachFile(paths, formats, options, [&](const OpenFile& file) -> Result<> {
        if (file.format == &owner)
            request.inputs.push_back(file.request);
        else if (!file.wasFound)
            return failure(file.request.path + ": " + wrongKindOfFile(command.name, file.format->format));
        return {};
    });
    Result<Answer> answer = runChecked(command, std::move(request));
    if (answer)
        answer->error = (failures << answer->error).join('\n').trimmed();
    return answer;
}

Result<Answer> runCheck(const QStringList& paths, const Request& request, const GameCommands& formats) {
    Options options;
    for (const FormatCommands& entry : formats)
        options << entry.check.options;
    const Command usage = checkDeclaration(options);
    return checkOperands(usage, paths, request).and_then([&] { return checkOptions(usage, request); }).map([&] {
        return checkPaths(paths, formats, request);
    });
}

} // namespace

Result<Answer> dispatch(const QString& name, const QStringList& operands, Request request,
                        const GameCommands& formats) {
    if (name == kCheckCommand)
        return runCheck(operands, request, formats);
    // All formats that declare one name give it the same operands, so the first tells how to read them.
    const FormatCommands& first =
        *std::ranges::find_if(formats, [&](const FormatCommands& entry) { return commandOf(entry, name) != nullptr; });
    const Command& command = *commandOf(first, name);
    if (const Result<> usable = checkOperands(command, operands, request); !usable)
        return failure(usable.error());
    if (command.operands == Operands::Paths)
        return runOnPaths(command, first, operands, request, formats);
    const bool endsWithOutput = command.operands == Operands::InAndOut || command.operands == Operands::Output;
    request.output = safeToClean(endsWithOutput ? operands.back() : request.value("output"));
    if (command.operands == Operands::Output)
        return runChecked(command, request);
    return runOnFile(command, operands.front(), request, formats);
}

} // namespace triptych::cli
