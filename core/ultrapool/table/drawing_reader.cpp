#include "core/ultrapool/table/drawing_reader.h"

#include "core/text/numbers.h"

namespace triptych::ultrapool {
namespace {

/// The counts are looked for below at most this many lines of other text, so that a file of prose is soon given up.
constexpr int kLongestTitle = 20;

DrawnLine readDrawnLine(QByteArrayView bytes, const Line& line) {
    DrawnLine drawn{line, trimmed(bytes, line.span)};
    drawn.cells = drawn.content;
    if (drawn.cells.in(bytes).startsWith('*'))
        ++drawn.cells.begin;
    if (drawn.cells.in(bytes).endsWith('*'))
        --drawn.cells.end;
    for (qsizetype at = drawn.cells.begin; at < drawn.cells.end; at = characterEnd(bytes, at))
        ++drawn.width;
    return drawn;
}

/// A line that is mostly stars counts, so that a border with a hole in it is still a border.
bool looksLikeBorder(QByteArrayView bytes, const DrawnLine& drawn) {
    const qsizetype stars = std::ranges::count(drawn.cells.in(bytes), '*');
    return drawn.hasRightStar() && drawn.width == 0 ? true : 2 * stars > drawn.width;
}

bool looksLikeRow(QByteArrayView bytes, const DrawnLine& drawn) {
    const auto known = [](char byte) { return isKnown(static_cast<uchar>(byte)); };
    return !drawn.content.isEmpty() &&
           (drawn.hasLeftStar() || drawn.hasRightStar() || std::ranges::all_of(drawn.cells.in(bytes), known));
}

/// Walks the lines that are not blank.
class DrawingReader {
public:
    explicit DrawingReader(Table& table) : m_table(table), m_bytes(table.bytes) {}

    void read() {
        std::optional<DrawnLine> line = afterTitle();
        if (line && !line->hasLeftStar()) {
            m_table.header = line->line;
            m_table.headerWords = splitWords(m_bytes, line->content);
            line = after(line->line.next);
        }
        if (line && looksLikeBorder(m_bytes, *line)) {
            m_table.top = line;
            line = after(line->line.next);
        }
        // One row beyond the limit is enough to refuse the table.
        for (; line && !m_table.bottom && m_table.rows.size() <= limits::kGridSide && belongsToDrawing(*line);
             line = after(line->line.next))
            take(*line);
    }

private:
    std::optional<DrawnLine> after(qsizetype offset) const {
        while (offset < m_bytes.size()) {
            const DrawnLine drawn = readDrawnLine(m_bytes, lineAt(m_bytes, offset));
            if (!drawn.content.isEmpty())
                return drawn;
            offset = drawn.line.next;
        }
        return std::nullopt;
    }

    /// Returns the line of the counts if other text stands above it, and else the first line.
    std::optional<DrawnLine> afterTitle() {
        const std::optional<DrawnLine> first = after(0);
        std::optional<DrawnLine> line = first;
        for (int tried = 0; line && !line->hasLeftStar() && tried < kLongestTitle; ++tried) {
            const std::optional<DrawnLine> next = after(line->line.next);
            if (readWholeNumber(splitWords(m_bytes, line->content).front().in(m_bytes))) {
                if (!next || !looksLikeBorder(m_bytes, *next))
                    break;
                m_table.title = {first->line.span.begin, line->line.span.begin};
                return line;
            }
            line = next;
        }
        return first;
    }

    bool belongsToDrawing(const DrawnLine& line) const {
        const std::optional<DrawnLine> next = after(line.line.next);
        return looksLikeRow(m_bytes, line) || (next && next->hasLeftStar() && next->hasRightStar());
    }

    /// A line of stars with a row of its own width right under it is a mistaken wall, unless the counts end there.
    bool endsDrawing(const DrawnLine& line) const {
        if (!looksLikeBorder(m_bytes, line))
            return false;
        const DrawnLine next = readDrawnLine(m_bytes, lineAt(m_bytes, line.line.next));
        const bool rowFollows = next.hasLeftStar() && next.hasRightStar() && next.width == line.width;
        return !rowFollows || m_table.headerNumber(0) == std::ssize(m_table.rows);
    }

    void take(const DrawnLine& line) {
        const DrawnLine* last = !m_table.rows.empty() ? &m_table.rows.back() : m_table.top ? &*m_table.top : &line;
        for (qsizetype at = last->line.next; at < line.line.span.begin; at = m_table.blankLines.back().next)
            m_table.blankLines.push_back(lineAt(m_bytes, at));
        if (endsDrawing(line))
            m_table.bottom = line;
        else
            m_table.rows.push_back(line);
    }

    Table& m_table;
    QByteArrayView m_bytes;
};

} // namespace

void readDrawing(Table& table) {
    DrawingReader(table).read();
}

} // namespace triptych::ultrapool
