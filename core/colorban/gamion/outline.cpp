#include "core/colorban/gamion/outline.h"

#include "core/colorban/gamion/directive.h"
#include "core/colorban/sokoban/line_kinds.h"

namespace triptych::colorban {
namespace {

QByteArray directiveKey(QByteArrayView bytes, Line line) {
    const std::optional<KeyValue> directive = readDirective(bytes, line);
    return directive ? directive->key : QByteArray();
}

/// Whether the line says something about a map, and so cannot be the name of one.
bool isNoteLine(QByteArrayView text, bool inHeader) {
    const std::optional<KeyLine> line = readKeyLine(text);
    // "; Source of trouble" is a name, and ";Source the web" a credit.
    if (!line || (line->bySpace && isBlank(text[1])))
        return false;
    const QByteArray& key = line->key;
    return isCreditKey(key) || key == "comment" || key == "comment-end" || key == "comment_end" || key == "id" ||
           key == "collection" || (inHeader && key == "set") || movesOfSolutionLine(text);
}

class Outliner {
public:
    Outliner(QByteArrayView bytes, const OutlineContext& context) : m_bytes(bytes), m_context(context) {}

    Outline run() {
        std::span<const Span> envelope = m_context.envelope;
        for (qsizetype at = 0; at < m_bytes.size();) {
            while (!envelope.empty() && envelope.front().end <= at)
                envelope = envelope.subspan(1);
            if (!envelope.empty() && envelope.front().contains(at)) {
                at = envelope.front().end;
                m_gap = {};
            } else {
                at = readFrom(lineAt(m_bytes, at));
            }
        }
        return finish();
    }

private:
    struct Found {
        bool plain = false;
        Span board;
        Span above;
        Span below;
        bool titledInNotes = false;
        bool hasBareSolution = false; ///< a `Title:` line after it is the solution's own
    };
    /// The text since the last board.
    struct Gap {
        std::optional<Line> candidate;
        bool setApart = true; ///< the line before is blank, starts with `;`, or is not there
    };

    qsizetype readFrom(Line line) {
        const QByteArrayView text = line.span.in(m_bytes).trimmed();
        if (text.isEmpty()) {
            m_gap.setApart = true;
            m_inPlaypath = false;
            return line.next;
        }
        if (text.startsWith("::")) {
            readMarkedLine(line, text);
            return line.next;
        }
        if (m_inColorbanMap)
            return line.next;
        if (const qsizetype end = boardEnd(line.span.begin); end > line.span.begin) {
            addPlain({line.span.begin, end});
            return end;
        }
        if (const std::optional<qsizetype> end = commentBlockEnd(m_bytes, line.span.begin)) {
            m_gap = {{}, false};
            m_inPlaypath = false;
            return *end;
        }
        // A ruler parts two levels as a blank line does, and names neither.
        if (isLineOfStars(text) && text.startsWith('*'))
            m_gap.setApart = true;
        else
            readText(line, text);
        return line.next;
    }

    void readMarkedLine(Line line, QByteArrayView text) {
        const QByteArray key = directiveKey(m_bytes, line);
        if (key == "map")
            m_found.push_back({false, line.whole()});
        if (key == "map" || key == "map_end")
            m_inColorbanMap = key == "map";
        if (key == "playpath" || key == "optpath" || key == "solpath" || key == "dress")
            m_inPlaypath = key != "dress";
        if (text.startsWith(":: "))
            m_inMacros = text.sliced(3).trimmed().compare("macros", Qt::CaseInsensitive) == 0;
        m_gap = {{}, key == "map_end"};
    }

    void readText(Line line, QByteArrayView text) {
        const bool commented = text.startsWith(';');
        const bool macro = inHeader() && m_inMacros && text.contains('=');
        const bool moves = isMovesLine(text) || text.startsWith('|');
        const bool couldName = (commented || m_gap.setApart) && !macro && !moves && text != "/}";
        m_gap = {couldName ? std::optional(line) : std::nullopt, commented};
        if (m_found.empty() || m_found.back().titledInNotes || m_found.back().hasBareSolution || m_inPlaypath)
            return;
        const std::optional<KeyLine> keyLine = readKeyLine(text);
        m_found.back().titledInNotes = keyLine && keyLine->key == "title" && !keyLine->value.isEmpty();
        m_found.back().hasBareSolution = isMovesLine(text) || movesOfSolutionLine(text);
    }

    bool inHeader() const { return m_found.empty() && m_context.atFileStart; }

    /// Returns the end of the board that starts at `begin`, or `begin` itself if none does.
    qsizetype boardEnd(qsizetype begin) {
        qsizetype end = begin;
        bool hasRow = false;
        bool isRuler = true;
        for (qsizetype at = begin; at < m_bytes.size() && begin >= m_noBoardBefore;) {
            const Line line = lineAt(m_bytes, at);
            const RowKind kind = rowKindOf(line.span.in(m_bytes));
            if (kind == RowKind::Text || (kind == RowKind::Floor && end == begin)) {
                m_noBoardBefore = at;
                break;
            }
            at = line.next;
            hasRow = kind != RowKind::Floor && (hasRow || kind != RowKind::Stray);
            end = hasRow ? at : end;
            isRuler =
                isRuler && (kind == RowKind::Floor || kind == RowKind::Stray || isLineOfStars(line.span.in(m_bytes)));
            if (at == m_bytes.size())
                m_noBoardBefore = at;
        }
        return isRuler ? begin : end;
    }

    void addPlain(Span board) {
        Found found{true, board};
        if (m_gap.candidate && !isNoteLine(m_gap.candidate->span.in(m_bytes).trimmed(), inHeader()))
            found.above = m_gap.candidate->whole();
        const Line below = lineAt(m_bytes, board.end);
        const QByteArrayView text = below.span.in(m_bytes).trimmed();
        if (text.startsWith(';') && trimmed(m_bytes, lineAt(m_bytes, below.next).span).isEmpty() &&
            !isNoteLine(text, false))
            found.below = below.whole();
        m_found.push_back(found);
        m_inPlaypath = false;
        m_gap = {};
    }

    Outline finish() const {
        Outline outline;
        const auto last =
            std::find_if(m_found.rbegin(), m_found.rend(), [](const Found& found) { return found.plain; });
        outline.titlesBelow = m_context.titlesBelow.value_or(last != m_found.rend() && !last->below.isEmpty());
        outline.maps.reserve(m_found.size());
        Span taken;
        for (const Found& found : m_found) {
            const Span below = outline.titlesBelow ? found.below : Span();
            Span above = found.above == std::exchange(taken, below) ? Span() : found.above;
            // Above a map that has another title, only a `;` line is likelier its own than its neighbour's.
            if (!below.isEmpty() || (found.titledInNotes && !above.in(m_bytes).trimmed().startsWith(';')))
                above = {};
            const qsizetype begin = above.isEmpty() ? found.board.begin : above.begin;
            const Span title = below.isEmpty() ? above : below;
            if (!outline.maps.empty())
                outline.maps.back().span.end = begin;
            outline.maps.push_back({{begin, m_bytes.size()},
                                    {found.plain, found.board.shifted(-begin),
                                     title.isEmpty() ? Span() : title.shifted(-begin), !found.below.isEmpty()}});
        }
        return outline;
    }

    QByteArrayView m_bytes;
    OutlineContext m_context;
    std::vector<Found> m_found;
    Gap m_gap;
    bool m_inColorbanMap = false;
    bool m_inMacros = false;
    bool m_inPlaypath = false;     ///< a directive has opened a playpath, and no blank line has ended it
    qsizetype m_noBoardBefore = 0; ///< lines before this offset were tested already, which keeps the search linear
};

} // namespace

Outline outlineOf(QByteArrayView bytes, const OutlineContext& context) {
    return Outliner(bytes, context).run();
}

std::optional<qsizetype> commentBlockEnd(QByteArrayView bytes, qsizetype begin) {
    Line line = lineAt(bytes, begin);
    if (commentMarkOf(line.span.in(bytes)) != CommentMark::Opening)
        return std::nullopt;
    while (line.next < bytes.size()) {
        line = lineAt(bytes, line.next);
        const CommentMark mark = commentMarkOf(line.span.in(bytes));
        if (mark == CommentMark::End)
            return line.next;
        if (mark == CommentMark::Opening || directiveKey(bytes, line) == "map")
            break;
    }
    return std::nullopt;
}

QByteArray commentSignature(QByteArrayView bytes) {
    QByteArray signature;
    for (const Line& line : splitLines(bytes)) {
        if (const CommentMark mark = commentMarkOf(line.span.in(bytes)); mark != CommentMark::None)
            signature += mark == CommentMark::Opening ? '(' : ')';
        else if (directiveKey(bytes, line) == "map")
            signature += 'm';
    }
    return signature;
}

} // namespace triptych::colorban
