#include "editor/commands/check_command.h"

#include "editor/commands/open_file.h"

#include <QDirIterator>
#include <QJsonArray>

namespace triptych::cli {
namespace {

QStringList candidatesIn(const QString& folder, const GameCommands& formats) {
    QStringList patterns;
    for (const FormatCommands& entry : formats)
        patterns << entry.format.patterns;
    QStringList paths;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QFileInfo file = entries.nextFileInfo();
        if (file.suffix().isEmpty() || QDir::match(patterns, file.fileName()))
            paths << file.filePath();
    }
    paths.sort();
    return paths;
}

Result<> report(const OpenFile& file, Answer& answer, QJsonArray& list) {
    const Text& text = file.request.source.text;
    Result<Problems> checked = file.format->check(file.request);
    if (!checked)
        return failure(checked.error());
    Problems& problems = *checked;
    append(problems, checkEncoding(text));
    sortByPlace(problems);
    answer.yes = answer.yes && !hasErrors(problems);
    for (const Problem& problem : problems) {
        const Position position = text.positionOf(problem.span.begin);
        const QString severity = problem.severity == Severity::Error ? "error" : "warning";
        list.append(QJsonObject{{"file", file.request.path},
                                {"line", position.line},
                                {"column", position.column},
                                {"severity", severity},
                                {"code", problem.code},
                                {"message", problem.message}});
        answer.text += QString("%1:%2:%3: %4: %5 [%6]\n")
                           .arg(file.request.path, QString::number(position.line), QString::number(position.column),
                                severity, QString(problem.message).replace('\n', ' '), problem.code);
    }
    return {};
}

} // namespace

CheckAnswer checkPaths(const QStringList& paths, const GameCommands& formats, const Request& options) {
    CheckAnswer result;
    QJsonArray list;
    for (const QString& path : paths) {
        const bool searching = QFileInfo(path).isDir();
        for (const QString& candidate : searching ? candidatesIn(path, formats) : QStringList{path}) {
            const Result<OpenFile> file = openFile(candidate, formats, options);
            const bool foreign = file ? file->likeness <= Likeness::Fallback : QFileInfo(candidate).isReadable();
            if (searching && foreign)
                continue;
            const Result<> done =
                file.and_then([&](const OpenFile& open) { return report(open, result.answer, list); });
            if (!done)
                result.unreadable << done.error();
        }
    }
    result.answer.json = {{"problems", list}};
    return result;
}

} // namespace triptych::cli
