#include "editor/commands/run.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/commands/check_command.h"
#include "editor/commands/open_file.h"
#include "editor/commands/options.h"

#include <QDir>
#include <QJsonDocument>
#include <QLocale>

namespace triptych::cli {
namespace {

Request readOptions(const QCommandLineParser& parser) {
    Request request;
    for (const QString& name : parser.optionNames()) {
        const QString longName = name == "o" ? "output" : name;
        request.options.insert(longName, takesValue(name) ? parser.value(name) : QString());
    }
    request.output = request.value("output");
    return request;
}

Result<> checkOptions(const Request& request, const QString& command, QStringList allowed) {
    allowed << "json" << "format" << "encoding";
    for (const QString& option : request.options.keys()) {
        if (!allowed.contains(option))
            return failure(Tr::tr("%1 has no use for --%2 with this file.").arg(command, option));
    }
    return {};
}

/// For `convert` alone, a file that is not text goes to the format that imports it.
Result<OpenFile> openOrImport(const QString& command, const QString& path, const GameCommands& formats,
                              Request request) {
    for (const FormatCommands& entry : formats) {
        if (command == "convert" && !request.has("format") &&
            QDir::match(entry.importPatterns, QFileInfo(path).fileName())) {
            request.path = path;
            return OpenFile{&entry, Likeness::ByName, request};
        }
    }
    return openFile(path, formats, request);
}

bool isPlainCopy(const Request& request) {
    const bool sameEnding = QFileInfo(request.path).suffix().toLower() == request.target();
    return sameEnding && checkOptions(request, "convert", {"lossy", "game", "root"});
}

Result<Answer> copyFile(const Request& request) {
    return readBytes(request.path, limits::kMeshBytes)
        .and_then([&](const QByteArray& bytes) { return writeBytes(request.output, bytes); })
        .map([&] { return Answer{{{"output", request.output}}}; });
}

Result<Answer> runOnFile(const QString& name, const QStringList& operands, const GameCommands& formats,
                         Request request) {
    if (name == "convert" && operands.size() != 2)
        return failure(Tr::tr("convert takes two files: IN and OUT."));
    if (name != "convert" && operands.size() != 1)
        return failure(Tr::tr("%1 takes one file.").arg(name));
    if (name == "render" && request.output.isEmpty())
        return failure(Tr::tr("render needs -o and the name of the image."));
    if (const QString ending = QFileInfo(request.output).suffix().toLower();
        name == "render" &&
        ((!ending.isEmpty() && ending != "png") || fileIdentity(request.output) == fileIdentity(operands.front())))
        return failure(Tr::tr("render writes a PNG. Give -o a name that ends in .png."));
    if (name == "convert")
        request.output = operands.back();

    const Result<OpenFile> file = openOrImport(name, operands.front(), formats, request);
    if (!file)
        return failure(file.error());
    if (name == "convert" && isPlainCopy(file->request))
        return copyFile(file->request);
    const auto command = std::ranges::find(file->format->commands, name, &Command::name);
    if (command == file->format->commands.end())
        return failure(Tr::tr("%1 does not work on this kind of file (%2).").arg(name, file->format->format.name));
    return checkOptions(request, name, command->options).and_then([&] { return command->run(file->request); });
}

Outcome refusal(const QString& why) {
    return {2, {}, QString("triptych-cli: " + why + '\n').toUtf8()};
}

Outcome outcomeOf(const Answer& answer, const Request& request) {
    const QByteArray out =
        request.has("json") ? QJsonDocument(answer.json).toJson(QJsonDocument::Compact) + '\n' : answer.text.toUtf8();
    if (!answer.error.isEmpty())
        return {2, out, refusal(answer.error).err};
    return {answer.yes ? 0 : 1, out, {}};
}

Outcome runCheck(const QStringList& paths, const GameCommands& formats, const Request& request) {
    if (paths.isEmpty())
        return refusal(Tr::tr("check takes files or folders."));
    if (const Result<> usable = checkOptions(request, "check", {"game", "root", "map", "physics"}); !usable)
        return refusal(usable.error());
    const CheckAnswer checked = checkPaths(paths, formats, request);
    Outcome outcome = outcomeOf(checked.answer, request);
    for (const QString& why : checked.unreadable) {
        outcome.status = 2;
        outcome.err += refusal(why).err;
    }
    return outcome;
}

} // namespace

Outcome run(const QStringList& arguments, const GameCommands& formats) {
    // Scripts read the answers, so the numbers in messages are the same in every locale.
    QLocale::setDefault(QLocale::English);
    QCommandLineParser parser;
    describeCommandLine(parser);
    if (!parser.parse(arguments))
        return refusal(parser.errorText());
    if (parser.isSet("help"))
        return {0, parser.helpText().toUtf8(), {}};
    if (parser.isSet("version"))
        return {0, "triptych-cli " + QCoreApplication::applicationVersion().toUtf8() + '\n', {}};

    QStringList operands = parser.positionalArguments();
    if (operands.isEmpty())
        return {2, {}, parser.helpText().toUtf8()};
    const QString name = operands.takeFirst();
    if (!commandNames().contains(name))
        return refusal(Tr::tr("There is no command “%1”. There are: %2.").arg(name, commandNames().join(", ")));

    const Request request = readOptions(parser);
    if (name == "check")
        return runCheck(operands, formats, request);
    const Result<Answer> answer = runOnFile(name, operands, formats, request);
    return answer ? outcomeOf(*answer, request) : refusal(answer.error());
}

} // namespace triptych::cli
