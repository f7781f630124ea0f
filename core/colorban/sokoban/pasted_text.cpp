#include "core/colorban/sokoban/pasted_text.h"

#include "core/colorban/sokoban/line_kinds.h"
#include "core/text/limits.h"
#include "core/text/lines.h"
#include "core/text/tr.h"

#include <span>

namespace triptych::colorban {
namespace {

QByteArrayList linesOfPaste(const QByteArray& text) {
    QByteArrayList lines;
    for (const Line& line : splitLines(text))
        lines << line.span.in(text).toByteArray();
    return lines;
}

/// Returns the length of the marks that quote a line, such as `> >`, up to the last `>`. It is 0 if there are none.
qsizetype quoteLength(const QByteArray& line) {
    const qsizetype end =
        std::ranges::find_if(line, [](char byte) { return byte != '>' && byte != ' '; }) - line.begin();
    return line.first(end).lastIndexOf('>') + 1;
}

/// Takes the marks off adjacent quoted lines. The space after the marks goes only if every line has it.
void removeQuoteMarks(std::span<QByteArray> lines) {
    for (QByteArray& line : lines)
        line.remove(0, quoteLength(line));
    if (std::ranges::all_of(lines, [](const QByteArray& line) { return line.isEmpty() || line.startsWith(' '); })) {
        for (QByteArray& line : lines)
            line.remove(0, 1);
    }
}

bool holdsMoves(const QByteArray& line) {
    return isMovesLine(line) || (line.startsWith('|') && line.contains('.'));
}

bool announcesMoves(const QByteArray& line) {
    const QByteArray text = line.toLower();
    return text.contains("solution") || (text.startsWith(":::") && text.contains("path"));
}

/// Joins the first run of lines of moves that starts at or after `begin`.
QByteArray firstRunOfMoves(QByteArrayList::const_iterator begin, QByteArrayList::const_iterator end) {
    begin = std::find_if(begin, end, holdsMoves);
    return QByteArrayList(begin, std::find_if_not(begin, end, holdsMoves)).join();
}

} // namespace

Result<QByteArray> pastedBytes(const QString& text) {
    QByteArray bytes = text.left(limits::kTextBytes + 1).toUtf8();
    if (bytes.size() > limits::kTextBytes)
        return failure(Tr::tr("The clipboard holds more than the limit of %1 MB.").arg(limits::kTextBytes >> 20));
    return bytes;
}

QByteArray unquoted(const QByteArray& text) {
    QByteArrayList lines = linesOfPaste(text);
    for (QByteArray& line : lines) {
        if (line.contains('#'))
            line.replace("\xC2\xA0", " ");
    }
    const auto isQuoted = [](const QByteArray& line) { return quoteLength(line) > 0; };
    for (auto begin = lines.begin(); begin != lines.end();) {
        begin = std::find_if(begin, lines.end(), isQuoted);
        const auto end = std::find_if_not(begin, lines.end(), isQuoted);
        removeQuoteMarks({lines.data() + (begin - lines.begin()), static_cast<size_t>(end - begin)});
        begin = end;
    }
    return lines.join('\n') + '\n';
}

QByteArray movesIn(const QByteArray& text) {
    const QByteArray whole = unquoted(text).trimmed();
    QByteArrayList lines = linesOfPaste(whole);
    for (QByteArray& line : lines)
        line = line.trimmed();
    const auto heading = std::ranges::find_if(lines, announcesMoves);
    if (heading != lines.end()) {
        // The moves may start on the heading's own line, after a colon.
        *heading = heading->sliced(heading->lastIndexOf(':') + 1).trimmed();
        if (QByteArray moves = firstRunOfMoves(heading, lines.cend()); !moves.isEmpty())
            return moves;
    }
    const QByteArray moves = firstRunOfMoves(lines.cbegin(), lines.cend());
    return moves.isEmpty() || holdsMoves(lines.front()) ? whole : moves;
}

} // namespace triptych::colorban
