#include "editor/commands/output.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDir>

namespace triptych::cli {
namespace {

QString endingOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

/// Returns the id of the output with this id or ending, or an empty string.
QString outputCalled(const Command& command, const QString& word) {
    const auto found = std::ranges::find_if(command.outputs, [&](const auto& output) { return output.isCalled(word); });
    return found == command.outputs.end() ? QString() : found->id;
}

bool isAnyOutput(const QString& id, const GameCommands& formats) {
    return std::ranges::any_of(formats, [&](const FormatCommands& entry) {
        return std::ranges::any_of(entry.commands,
                                   [&](const Command& command) { return outputCalled(command, id) == id; });
    });
}

} // namespace

QString outputNames(const Command& command) {
    QStringList ids;
    std::ranges::transform(command.outputs, std::back_inserter(ids), &OutputFormat::id);
    return ids.join(", ");
}

Result<QString> outputNamedByEnding(const Command& command, const Request& request) {
    if (command.outputs.empty())
        return QString();
    const QString ending = endingOf(request.output);
    QString id = ending.isEmpty() ? command.outputs.front().id : outputCalled(command, ending);
    if (id.isEmpty())
        return failure(Tr::tr("%1 writes %2. Give OUT such an ending.").arg(command.name, outputNames(command)));
    if (!request.path.isEmpty() && fileIdentity(request.output) == fileIdentity(request.path))
        return failure(Tr::tr("%1 would replace the file that it reads. Give OUT another name.").arg(command.name));
    return id;
}

Result<Conversion> chooseConversion(const Command& command, const Request& request, const Format& format,
                                    const GameCommands& allFormats) {
    const QString asked = request.has("to") ? request.value("to").toLower() : endingOf(request.output);
    const QString ownEnding = endingOf(request.path);
    if (const QString id = outputCalled(command, asked); !id.isEmpty())
        return Conversion{id, asked == ownEnding};
    if (asked != ownEnding && (request.has("to") || (!asked.isEmpty() && isAnyOutput(asked, allFormats))))
        return failure(Tr::tr("This file (%1) cannot become “%2”. It can become: %3.")
                           .arg(format.name, asked, outputNames(command)));

    Conversion same{outputCalled(command, ownEnding), true};
    if (same.target.isEmpty())
        same.target = command.outputs.front().id;
    if (asked != ownEnding && !QDir::match(format.patterns, QFileInfo(request.output).fileName()))
        same.note =
            Tr::tr("The ending of %1 names no format, so it keeps the format of %2.").arg(request.output, request.path);
    return same;
}

} // namespace triptych::cli
