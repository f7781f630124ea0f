#include "core/colorban/writer/map_rewriter.h"

#include "core/colorban/sokoban/run_length.h"
#include "core/colorban/writer/row_writer.h"

namespace triptych::colorban {
namespace {

/// Sokoban programs wrap their solutions at this length, which also passes through mail unbroken.
constexpr qsizetype kMovesInLine = 70;

Span shiftedBy(Span span, const Edits& edits, bool growsAtEnd) {
    Span moved = span;
    for (const Edit& edit : edits) {
        const bool before = edit.span.begin < span.begin;
        moved.begin += before ? edit.growth() : 0;
        moved.end += edit.span.begin < span.end || (growsAtEnd && edit.span.begin == span.end) ? edit.growth() : 0;
    }
    return moved;
}

/// Where the notes end, less the blank lines that part them from what follows.
qsizetype endOfNotes(const Map& map) {
    const qsizetype last = trimmedRight(map.bytes, map.notes).end;
    return last == map.notes.begin ? last : lineAt(map.bytes, last).next;
}

} // namespace

MapRewriter::MapRewriter(const Collection& collection, int index)
    : m_collection(collection), m_index(index), m_map(collection.map(index)),
      m_lineEnd(lineAt(m_map.bytes, m_map.placement.board.begin).ending().in(m_map.bytes).toByteArray()) {
    if (m_lineEnd.isEmpty())
        m_lineEnd = collection.text().lineEndNear(collection.spanOf(index).end);
}

void MapRewriter::reread(const QByteArray& bytes, const MapPlacement& placement) {
    m_map = readMap(bytes, placement, m_collection.header().macros);
}

void MapRewriter::edit(const Edits& edits) {
    const QByteArray bytes = Text(m_map.bytes).edited(edits).bytes();
    MapPlacement placement = m_map.placement;
    placement.board = placement.plain ? shiftedBy(placement.board, edits, false) : lineAt(bytes, 0).whole();
    if (!placement.titleLine.isEmpty())
        placement.titleLine = shiftedBy(placement.titleLine, edits, false);
    reread(bytes, placement);
}

Edit MapRewriter::linesAt(qsizetype offset, const QByteArrayList& lines) const {
    const bool open = offset > 0 && m_map.bytes[offset - 1] != '\n' && m_map.bytes[offset - 1] != '\r';
    return {Span::at(offset), (open ? m_lineEnd : QByteArray()) + lines.join(m_lineEnd) + m_lineEnd};
}

void MapRewriter::addBlock(const QByteArrayList& lines) {
    const qsizetype end = endOfNotes(m_map);
    const bool touchesNext = end == m_map.notes.end && (m_map.closed || m_index + 1 < m_collection.size());
    edit({linesAt(end, QByteArrayList{""} + lines + QByteArrayList(touchesNext ? 1 : 0))});
}

void MapRewriter::setRows(const QByteArrayList& rows) {
    const std::vector<Line>& old = m_map.rows;
    Edits edits;
    for (qsizetype y = 0; y < std::ssize(old); ++y) {
        if (y < rows.size())
            append(edits, difference(old[y].span.in(m_map.bytes), rows[y], old[y].span.begin));
        else
            edits.push_back({old[y].whole(), {}});
    }
    if (rows.size() > std::ssize(old))
        edits.push_back(
            linesAt(old.empty() ? m_map.placement.board.end : old.back().next, rows.sliced(std::ssize(old))));
    MapPlacement placement = m_map.placement;
    if (placement.plain)
        placement.board.end += growth(edits);
    if (placement.titleLine.begin > placement.board.begin)
        placement.titleLine = placement.titleLine.shifted(growth(edits));
    reread(Text(m_map.bytes).edited(edits).bytes(), placement);
}

void MapRewriter::makeColorban() {
    if (m_map.isPlain())
        makeColorban(writeRows(writable(readBoard(m_map).board), false).value());
}

void MapRewriter::makeColorban(const QByteArrayList& rows) {
    Q_ASSERT(m_map.isPlain());
    const MapPlacement& placement = m_map.placement;
    QByteArrayList head = QByteArrayList{":::map"} + rows + QByteArrayList{":::board_end"};
    Edits edits;
    if (valueOfKey(m_map.credits, "title").isEmpty() && !m_map.title.isEmpty())
        head << directiveText("title", m_map.title);
    for (const KeyValue& credit : m_map.credits) {
        if (credit.byMacro && findKey(m_map.credits, credit.key) == &credit)
            head << directiveText(credit.key, credit.value);
        else if (!credit.byMacro && !credit.value.isEmpty())
            edits.push_back({credit.line.span, directiveText(credit.key, credit.value)});
    }
    // A line above that is not the title is kept as a note.
    if (placement.titleLine.end <= placement.board.begin && !valueOfKey(m_map.credits, "title").isEmpty() &&
        !placement.titleLine.isEmpty())
        head << placement.titleLine.in(m_map.bytes).trimmed().toByteArray();
    else if (placement.titleLine.begin > placement.board.begin && valueOfKey(m_map.credits, "title").isEmpty())
        edits.push_back({placement.titleLine, {}});
    edits.push_back({{0, placement.board.end}, head.join(m_lineEnd) + m_lineEnd});

    const qsizetype end = endOfNotes(m_map);
    for (const Playpath& playpath : m_map.playpaths) {
        const QByteArray moves = strictMoves(playpath);
        if (Span{playpath.span.begin, playpath.span.end}.in(m_map.bytes).contains("<#") ||
            (!playpath.bare && moves == playpath.moves))
            continue;
        QByteArrayList lines{directiveText("playpath", playpath.title)};
        if (playpath.claim)
            lines << playpath.claim->line.in(m_map.bytes).toByteArray();
        lines << wrappedMoves(moves);
        if (!trimmed(m_map.bytes, lineAt(m_map.bytes, playpath.span.end).span).isEmpty())
            lines << "";
        edits.push_back({playpath.span, lines.join(m_lineEnd) + m_lineEnd});
    }
    const QByteArray body = Text(m_map.bytes.first(end)).edited(edits).bytes();
    const bool open = !body.endsWith('\n') && !body.endsWith('\r');
    // Only a blank line ends a playpath for the game.
    const QByteArray gap = m_lineEnd.repeated((open ? 1 : 0) + (m_map.playpaths.empty() ? 0 : 1));
    const QByteArray bytes = body + gap + ":::map_end" + m_lineEnd + m_map.bytes.sliced(end);
    reread(bytes, {false, lineAt(bytes, 0).whole()});
}

Edits MapRewriter::edits() const {
    const QByteArray& before = m_collection.map(m_index).bytes;
    const std::vector<Line> oldLines = splitLines(before);
    const std::vector<Line> newLines = splitLines(m_map.bytes);
    if (oldLines.size() != newLines.size())
        return m_collection.placed(m_index, difference(before, m_map.bytes));
    Edits edits;
    for (size_t line = 0; line < oldLines.size(); ++line)
        append(edits, difference(oldLines[line].whole().in(before), newLines[line].whole().in(m_map.bytes),
                                 oldLines[line].span.begin));
    return m_collection.placed(m_index, edits);
}

QByteArrayList wrappedMoves(const QByteArray& moves) {
    QByteArrayList lines;
    for (qsizetype begin = 0; begin < moves.size(); begin += lines.back().size()) {
        const qsizetype bar = moves.startsWith('|') ? moves.indexOf('|', begin + kMovesInLine) : begin + kMovesInLine;
        lines << moves.mid(begin, bar < 0 ? -1 : bar - begin);
    }
    return lines;
}

QByteArray strictMoves(const Playpath& playpath) {
    QByteArray moves = playpath.moves;
    if (moves.contains('|') || playpath.isReversed())
        return moves;
    moves.replace('*', "");
    return expandRuns(moves).value_or(moves);
}

} // namespace triptych::colorban
