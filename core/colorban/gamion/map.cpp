#include "core/colorban/gamion/map.h"

#include "core/colorban/sokoban/line_kinds.h"
#include "core/text/limits.h"
#include "core/text/numbers.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

Claim claimOf(const KeyValue& keyValue) {
    Claim claim{keyValue.key == "optpath", {}, keyValue.line.span};
    for (const QByteArray& part : keyValue.value.toUtf8().split('.').mid(0, 3)) {
        const std::optional<int> count = readWholeNumber(part);
        if (!count)
            break;
        claim.counts.push_back(*count);
    }
    return claim;
}

/// Returns the one copy of a credit's key that all maps share, which saves memory in a file of many small maps.
const QByteArray& sharedCreditKey(const QByteArray& key) {
    return creditKeys().at(creditKeys().indexOf(key));
}

class MapReader {
public:
    MapReader(Map& map, const Macros& macros)
        : m_map(map), m_bytes(map.bytes), m_macros(macros),
          m_budget(std::min<qsizetype>(limits::mostExpanded(map.bytes.size()), limits::kTextBytes)) {}

    void read() {
        m_map.notes = {m_map.isPlain() ? readPlainBoard() : readColorbanBoard(), m_bytes.size()};
        for (qsizetype at = m_map.notes.begin; at < m_bytes.size() && !m_map.closed;) {
            const Line line = lineAt(m_bytes, at);
            const std::optional<qsizetype> block = m_map.isPlain() ? commentBlockEnd(m_bytes, at) : std::nullopt;
            at = block.value_or(line.next);
            if (block)
                addSolutionNote({line.span.begin, *block});
            if (block || line.whole() == m_map.placement.titleLine)
                endBlock();
            else
                readNoteLine(line);
        }
        endBlock();
        m_map.title = valueOfKey(m_map.credits, "title");
        if (m_map.title.isEmpty()) {
            const QByteArrayView line = m_map.placement.titleLine.in(m_bytes).trimmed();
            m_map.title = printableText(line.startsWith(';') ? line.sliced(1).trimmed() : line);
        }
    }

private:
    enum class Block { None, Playpath, Dress };

    void report(Problem problem) {
        if (m_map.problems.size() < limits::kProblemsOfAKind)
            m_map.problems.push_back(std::move(problem));
    }

    /// Call it for each directive that means something.
    void checkForm(const KeyValue& keyValue) {
        if (!keyValue.lenient || keyValue.byMacro)
            return;
        const QByteArray strict = directiveText(keyValue.key, keyValue.value);
        report(warning(
            "loose-directive",
            Tr::tr("The game does not read a directive in this form. Write “%1”.").arg(QString::fromUtf8(strict)),
            keyValue.line.span, {}, {Fix::of(Tr::tr("Rewrite the directive"), {{keyValue.line.span, strict}})}));
    }

    qsizetype readPlainBoard() {
        for (qsizetype at = m_map.placement.board.begin; at < m_map.placement.board.end; at = m_map.rows.back().next)
            m_map.rows.push_back(lineAt(m_bytes, at));
        m_map.rows.shrink_to_fit();
        return m_map.placement.board.end;
    }

    qsizetype readColorbanBoard() {
        Line line = lineAt(m_bytes, 0);
        const KeyValue opening = readDirective(m_bytes, line).value();
        checkForm(opening);
        m_map.key = opening.value;
        std::optional<KeyValue> keyValue;
        while (line.next < m_bytes.size() &&
               !(keyValue && (keyValue->key == "board_end" || keyValue->key == "map_end"))) {
            line = lineAt(m_bytes, line.next);
            keyValue = readDirective(m_bytes, line);
            if (!keyValue)
                m_map.rows.push_back(line);
            else if (isBoardKey(keyValue->key) || isCreditKey(keyValue->key) || keyValue->key == "multiplayer")
                keep(*keyValue);
        }
        if (!keyValue || keyValue->key != "board_end")
            return reportOpenBoard(keyValue && keyValue->key == "map_end" ? line.span.begin : line.next);
        checkForm(*keyValue);
        for (const KeyValue& credit : m_map.credits)
            reportEarlyCredit(credit, line);
        return line.next;
    }

    qsizetype reportOpenBoard(qsizetype end) {
        const auto blank =
            std::ranges::find_if(m_map.rows, [&](Line row) { return trimmed(m_bytes, row.span).isEmpty(); });
        const qsizetype place = trimmedRight(m_bytes, {0, blank == m_map.rows.end() ? end : blank->span.begin}).end;
        const QByteArray lineEnd = lineAt(m_bytes, 0).ending().in(m_bytes).toByteArray();
        report(error("no-board-end", Tr::tr("This map has no :::board_end, so its notes are read as rows."),
                     m_map.firstLine(), {},
                     {Fix::of(Tr::tr("End the board"),
                              {{Span::at(place), (lineEnd.isEmpty() ? "\n" : lineEnd) + ":::board_end"}})}));
        return end;
    }

    void reportEarlyCredit(const KeyValue& credit, Line boardEnd) {
        const QByteArray moved = credit.line.ending().in(m_bytes).toByteArray().append(credit.line.span.in(m_bytes));
        report(warning("early-credit", Tr::tr("The game reads a credit only after :::board_end."), credit.line.span, {},
                       {Fix::of(Tr::tr("Move it below the board"),
                                {{credit.line.whole(), {}}, {Span::at(boardEnd.span.end), moved}})}));
    }

    void keep(const KeyValue& keyValue) {
        checkForm(keyValue);
        (isCreditKey(keyValue.key) ? m_map.credits : m_map.settings).push_back(keyValue);
        if (keyValue.key == "multiplayer" && keyValue.value.toInt() <= 0)
            report(warning("bad-multiplayer", Tr::tr("multiplayer takes a whole number above 0."), keyValue.line.span));
    }

    void readNoteLine(Line line) {
        const QByteArrayView text = line.span.in(m_bytes);
        std::optional<QByteArray> expanded;
        if (!m_macros.isEmpty() && text.contains("<#")) {
            expanded = expandMacros(text, m_macros, m_budget);
            if (!expanded)
                report(pastLimit(
                    error("macro-limit",
                          Tr::tr("These macros nest over %1 deep, or grow the map over %2 times or by over %3 MB.")
                              .arg(limits::kNesting)
                              .arg(limits::kExpansion)
                              .arg(limits::kTextBytes >> 20),
                          line.span)));
        }
        if (!expanded || *expanded == text) {
            readNote(text, line, false);
            return;
        }
        // In a directive's value, a macro's line breaks belong to the value.
        if (text.startsWith(":::"))
            expanded->replace('\n', "\\n");
        for (const QByteArray& part : expanded->split('\n'))
            readNote(part, line, true);
    }

    void readNote(QByteArrayView text, Line line, bool byMacro) {
        if (text.trimmed().isEmpty()) {
            endBlock();
        } else if (std::optional<KeyValue> keyValue = readDirective(text, {{0, text.size()}, text.size()})) {
            keyValue->line = line;
            keyValue->valueSpan = keyValue->valueSpan.shifted(line.span.begin);
            keyValue->byMacro = byMacro;
            readNoteDirective(*keyValue);
        } else if (m_block == Block::Playpath && (!m_map.playpaths.back().bare || isMovesLine(text))) {
            addMoves(text, line, trimmed(m_bytes, line.span));
        } else if (m_map.isPlain()) {
            readPlainNote(text, line, byMacro);
        }
    }

    void readNoteDirective(const KeyValue& keyValue) {
        const bool claims = keyValue.key == "optpath" || keyValue.key == "solpath";
        m_above.reset();
        if (m_block == Block::Playpath && m_map.playpaths.back().bare)
            endBlock();
        if (keyValue.key == "map_end" && !m_map.isPlain()) {
            checkForm(keyValue);
            m_map.closed = true;
            m_map.notes.end = keyValue.line.span.begin;
        } else if (keyValue.key == "playpath" || keyValue.key == "dress" || (claims && m_block != Block::Playpath)) {
            openBlock(keyValue, claims);
        } else if (m_block == Block::Playpath && claims) {
            checkForm(keyValue);
            m_map.playpaths.back().claim = claimOf(keyValue);
            m_map.playpaths.back().span.end = keyValue.line.next;
        } else if (m_block == Block::Playpath) {
            reportAmongMoves(keyValue);
        } else if (m_block == Block::Dress) {
            checkForm(keyValue);
            m_map.dresses.back().keyValues.push_back(keyValue);
            m_map.dresses.back().span.end = keyValue.line.next;
        } else if (keyValue.key == "multiplayer" || (isCreditKey(keyValue.key) && !m_map.isPlain())) {
            keep(keyValue);
        } else if (isBoardKey(keyValue.key)) {
            report(warning("late-directive", Tr::tr("This counts only between :::map and :::board_end."),
                           keyValue.line.span));
        }
    }

    void reportAmongMoves(const KeyValue& keyValue) {
        std::vector<Fix> fixes;
        const Line before = lineAt(m_bytes, m_map.playpaths.back().span.begin);
        const bool movesFollow = isMovesLine(lineAt(m_bytes, keyValue.line.next).span.in(m_bytes));
        if (!movesFollow || keyValue.key == "playpath" || keyValue.key == "dress")
            fixes = {Fix::of(Tr::tr("Put a blank line before it"),
                             {{Span::at(keyValue.line.span.begin), before.ending().in(m_bytes).toByteArray()}})};
        report(warning("directive-in-playpath",
                       Tr::tr("The game reads this line as moves: only a blank line ends a playpath."),
                       keyValue.line.span, {}, fixes));
    }

    void openBlock(const KeyValue& keyValue, bool claims) {
        checkForm(keyValue);
        if (m_block == Block::Playpath)
            reportAmongMoves(keyValue);
        endBlock();
        m_block = keyValue.key == "dress" ? Block::Dress : Block::Playpath;
        if (m_block == Block::Dress)
            m_map.dresses.push_back({keyValue.value, keyValue.line, {}, keyValue.line.whole()});
        else if (claims)
            m_map.playpaths.push_back({.claim = claimOf(keyValue), .span = keyValue.line.whole()});
        else
            m_map.playpaths.push_back({.title = keyValue.value, .span = keyValue.line.whole()});
    }

    void readPlainNote(QByteArrayView text, Line line, bool byMacro) {
        const std::optional<Line> above = m_above;
        const std::optional<KeyLine> keyLine = readKeyLine(text);
        const Span value = keyLine && !byMacro ? keyLine->value.shifted(line.span.begin) : line.span;
        if (m_block == Block::Playpath)
            endBlock();
        m_above.reset();
        if (isMovesLine(text)) {
            openBarePlaypath(above ? printableText(above->span.in(m_bytes).trimmed()) : QString(),
                             above.value_or(line));
            addMoves(text, line, trimmed(m_bytes, line.span));
        } else if (keyLine && movesOfSolutionLine(text)) {
            openBarePlaypath("Solution", line);
            addMoves(keyLine->value.in(text), line, value);
        } else if (keyLine && isCreditKey(keyLine->key)) {
            if (!addSolutionNote(line.whole()))
                m_map.credits.push_back({sharedCreditKey(keyLine->key), printableText(keyLine->value.in(text)), line,
                                         value, false, byMacro});
        } else if (!byMacro && !text.startsWith("::") && !isLineOfStars(text)) {
            m_above = line;
            if (text.contains(": "))
                addSolutionNote(line.whole());
        }
    }

    /// Gives these lines to the last bare playpath. Returns false if there is none, so that they are the map's own.
    bool addSolutionNote(Span lines) {
        if (m_lastBare < 0)
            return false;
        std::vector<Span>& notes = m_map.playpaths[m_lastBare].notes;
        if (notes.empty() || notes.back() != lines)
            notes.push_back(lines);
        return true;
    }

    void openBarePlaypath(const QString& title, Line first) {
        // A line such as "Solution: by hand" looked like a note of the solution before, and names this one.
        if (m_lastBare >= 0)
            std::erase(m_map.playpaths[m_lastBare].notes, first.whole());
        m_lastBare = std::ssize(m_map.playpaths);
        m_block = Block::Playpath;
        m_map.playpaths.push_back({.title = title, .span = first.whole(), .bare = true});
    }

    void addMoves(QByteArrayView text, Line line, Span written) {
        Playpath& playpath = m_map.playpaths.back();
        std::ranges::remove_copy_if(text, std::back_inserter(playpath.moves), isBlank);
        if (playpath.moveSpans.empty() || playpath.moveSpans.back() != written)
            playpath.moveSpans.push_back(written);
        playpath.span.end = line.next;
    }

    void endBlock() {
        if (m_block == Block::Playpath && m_map.playpaths.back().moves.isEmpty())
            m_map.playpaths.pop_back();
        m_block = Block::None;
        m_above.reset();
    }

    Map& m_map;
    QByteArrayView m_bytes;
    const Macros& m_macros;
    qsizetype m_budget;
    Block m_block = Block::None;
    qsizetype m_lastBare = -1;   ///< the index of the last playpath that has no directive
    std::optional<Line> m_above; ///< the line before, if it is free text and so can name a solution
};

} // namespace

Map readMap(QByteArray bytes, const MapPlacement& placement, const Macros& macros) {
    Map map{std::move(bytes), placement};
    MapReader(map, macros).read();
    return map;
}

} // namespace triptych::colorban
