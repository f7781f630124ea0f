#include "editor/commands/check_command.h"

#include "core/text/tr.h"
#include "editor/commands/open_file.h"

#include <QJsonArray>

namespace triptych::cli {
namespace {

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
    Result<Problems> checked = file.format->check.run(file.request);
    if (!checked)
        return failure(checked.error());
    Problems& problems = *checked;
    append(problems, checkEncoding(file.request.source, file.format->format));
    sortByPlace(problems);
    answer.yes = answer.yes && !hasErrors(problems);
    PositionFinder positions(text);
    for (const Problem& problem : problems) {
        const Position position = positions.at(problem.span.begin);
        const QString severity = problem.severity == Severity::Error ? "error" : "warning";
        list.append(QJsonObject{{"file", file.pathAsGiven},
                                {"line", position.line},
                                {"column", position.column},
                                {"severity", severity},
                                {"code", problem.code},
                                {"message", problem.message}});
        answer.text += QString("%1:%2:%3: %4: %5 [%6]\n")
                           .arg(file.pathAsGiven, QString::number(position.line), QString::number(position.column),
                                severity, QString(problem.message).replace('\n', ' '), problem.code);
    }
    const auto limit = std::ranges::find_if(problems, &Problem::isPastLimit);
    if (limit != problems.end())
        return failure(file.pathAsGiven + ": " + limit->message);
    return {};
}

} // namespace

Answer checkPaths(const QStringList& paths, const GameCommands& formats, const Request& options) {
    Answer answer;
    QJsonArray list;
    const QStringList failures =
        forEachFile(paths, formats, options, [&](const OpenFile& file) { return report(file, answer, list); });
    answer.json = {{"problems", list}};
    answer.error = failures.join('\n');
    return answer;
}

Command checkDeclaration(const Options& options) {
    return {.name = kCheckCommand,
            .purpose = Tr::tr("List the problems of files, and of the levels in folders."),
            .options = options,
            .operands = Operands::Paths};
}

} // namespace triptych::cli
