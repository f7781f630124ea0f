#include "editor/commands/run.h"

#include "core/text/tr.h"
#include "editor/commands/check_command.h"
#include "editor/commands/dispatch.h"
#include "editor/commands/help.h"
#include "editor/commands/sharing.h"

#include <QCommandLineParser>
#include <QLocale>

namespace triptych::cli {
namespace {

/// Returns each option that anything declares, with whether it takes a value.
QMap<QString, bool> declaredOptions(const GameCommands& formats) {
    Options all = generalOptions() << Option{"output", "OUT"};
    for (const FormatCommands& entry : formats) {
        all << entry.check.options;
        for (const Command& command : entry.commands)
            all << command.options;
    }
    QMap<QString, bool> takesValue;
    for (const Option& option : std::as_const(all))
        takesValue[option.name] = !option.valueName.isEmpty();
    return takesValue;
}

QStringList commandNames(const GameCommands& formats) {
    QStringList names{kCheckCommand};
    for (const FormatCommands& entry : formats)
        std::ranges::transform(entry.commands, std::back_inserter(names), &Command::name);
    names.removeDuplicates();
    return names;
}

struct CommandLine {
    QStringList operands; ///< The command's name is the first.
    Request request;
};

Result<CommandLine> parse(const QStringList& arguments, const GameCommands& formats) {
    const QHash<QString, QString> shortNames{{"help", "h"}, {"output", "o"}};
    const QMap<QString, bool> takesValue = declaredOptions(formats);
    QCommandLineParser parser;
    for (const auto& [name, withValue] : takesValue.asKeyValueRange()) {
        const QStringList names = shortNames.contains(name) ? QStringList{shortNames[name], name} : QStringList{name};
        parser.addOption({names, {}, withValue ? "VALUE" : ""});
    }
    if (!parser.parse(arguments))
        return failure(parser.errorText());
    CommandLine line{parser.positionalArguments()};
    for (const auto& [name, withValue] : takesValue.asKeyValueRange()) {
        if (parser.isSet(name))
            line.request.options.insert(name, withValue ? parser.value(name) : QString());
    }
    return line;
}

} // namespace

int run(const QStringList& arguments, GameCommands formats) {
    addPlainZips(formats);
    // Scripts read the answers, so the numbers in messages are the same in every locale.
    QLocale::setDefault(QLocale::English);
    const Result<CommandLine> line = parse(arguments, formats);
    if (!line)
        return refuse(line.error());
    const QString name = line->operands.value(0);
    const QStringList names = commandNames(formats);
    if (line->request.has("help"))
        return print({.text = helpText(formats, names.contains(name) ? name : QString())}, false);
    if (line->request.has("version"))
        return print({.text = "triptych-cli " + QCoreApplication::applicationVersion() + '\n'}, false);
    if (line->operands.isEmpty())
        return refuse(Tr::tr("Give one of these commands: %1. --help says more.").arg(names.join(", ")));
    if (!names.contains(name))
        return refuse(Tr::tr("There is no command “%1”. There are: %2.").arg(name, names.join(", ")));

    const Result<Answer> answer = dispatch(name, line->operands.sliced(1), line->request, formats);
    return answer ? print(*answer, line->request.has("json")) : refuse(answer.error());
}

} // namespace triptych::cli
