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

/// Whether the name alone shows the file to be a level, so that a search must say if it cannot be read.
bool isNamedAsLevel(const QString& path, const GameCommands& formats) {
    return std::ranges::any_of(formats, [&](const FormatCommands& entry) {
        return entry.format.recognise(QFileInfo(path).fileName(), {}) >= Likeness::ByName;
    });
}

/// Gives the positions of rising offsets. Along one line it counts on from the last, as a file may be one huge line.
class PositionFinder {
public:
    explicit PositionFinder(const Text& text) : m_text(text) {}

    Position at(qsizetype offset) {
        const Span passed{std::exchange(m_offset, offset), offset};
        if (m_text.lineOf(offset) + 1 == m_position.line)
            m_position.column += QString::fromUtf8(m_text.slice(passed)).toUcs4().size();
        else
            m_position = m_text.positionOf(offset);
        return m_position;
    }

private:
    const Text& m_text;
    qsizetype m_offset = 0;
    Position m_position;
};

Result<> report(const OpenFile& file, Answer& answer, QJsonArray& list) {
    const Text& text = file.request.source.text;
    Result<Problems> checked = file.format->check(file.request);
    if (!checked)
        return failure(checked.error());
    Problems& problems = *checked;
    append(problems, checkEncoding(text));
    sortByPlace(problems);
    answer.yes = answer.yes && !hasErrors(problems);
    PositionFinder positions(text);
    for (const Problem& problem : problems) {
        const Position position = positions.at(problem.span.begin);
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
            const bool foreign = file ? file->likeness <= Likeness::Fallback
                                      : QFileInfo(candidate).isReadable() && !isNamedAsLevel(candidate, formats);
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
