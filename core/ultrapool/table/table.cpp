#include "core/ultrapool/table/table.h"

#include "core/text/numbers.h"
#include "core/text/tr.h"

#include <QRegularExpression>
#include <map>

namespace triptych::ultrapool {
namespace {

/// In lines that are not blank.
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

/// Mostly stars, so that a border with a hole in it is still one.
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

    /// The first line; or, if other text stands above the counts and the top border, the counts.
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

/// The width that most lines have. On a tie the first line's count decides, and then the greater width.
int commonWidth(const Table& table) {
    std::map<int, int> votes;
    for (const DrawnLine& row : table.rows)
        votes[row.width] += 2;
    for (const auto& border : {table.top, table.bottom}) {
        if (border)
            votes[border->width] += 2;
    }
    if (const auto claimed = votes.find(table.headerNumber(1).value_or(-1)); claimed != votes.end())
        ++claimed->second;
    std::pair best(0, 0);
    for (const auto& [width, count] : votes)
        best = std::max(best, {count, width});
    return best.second;
}

Cells readCells(const Table& table) {
    if (table.drawnSize.isEmpty() || std::max(table.drawnSize.width(), table.drawnSize.height()) > limits::kGridSide)
        return {};
    Cells cells(table.drawnSize, kEmpty);
    for (int y = 0; y < cells.height(); ++y) {
        Span symbol = Span::at(table.rows[y].cells.begin);
        for (int x = 0; x < std::min(cells.width(), table.rows[y].width); ++x) {
            symbol = {symbol.end, characterEnd(table.bytes, symbol.end)};
            cells[{x, y}] = codeOfSymbol(symbol.in(table.bytes));
        }
    }
    return cells;
}

Likeness recogniseTable(const QString& fileName, const Text& text) {
    static const QRegularExpression counts(R"(\A\s*[-+]?\d+[ \t]+[-+]?\d+([ \t][^\r\n]*)?[\r\n]\s*\*)");
    static const QRegularExpression anywhere(R"([\r\n]\s*\*{3,}[ \t]*[\r\n]\s*\*[_PRBGg+\-1-9]+\*)");
    // Stars are Sokoban's boxes too, so a drawing with no counts must start as only a table does.
    static const QRegularExpression drawing(R"(\A\s*([^\r\n]*[\r\n]\s*)?\*{3,}[ \t]*[\r\n]\s*\*[_PRBGg+\-1-9]+\*)");
    const QString head = QString::fromUtf8(text.slice({0, std::min<qsizetype>(text.size(), 8192)}));
    if (counts.match(head).hasMatch())
        return Likeness::Certain;
    if (drawing.match(head).hasMatch() && !head.contains('#'))
        return Likeness::Certain;
    if (!fileName.endsWith(".map", Qt::CaseInsensitive))
        return Likeness::No;
    return anywhere.match(head).hasMatch() ? Likeness::Certain : Likeness::ByName;
}

} // namespace

std::optional<int> Table::headerNumber(size_t index) const {
    return index < headerWords.size() ? readWholeNumber(headerWords[index].in(bytes)) : std::nullopt;
}

int Table::resolution() const {
    const int given = headerNumber(2).value_or(0);
    return given > 0 ? given : kStandardResolution;
}

Span Table::spanOf(QPoint cell) const {
    const Span row = rows[cell.y()].cells;
    Span symbol = Span::at(row.begin);
    for (int x = 0; x <= cell.x(); ++x)
        symbol = {symbol.end, symbol.end < row.end ? characterEnd(bytes, symbol.end) : symbol.end};
    return symbol;
}

std::optional<QPoint> Table::cellAt(qsizetype offset) const {
    const auto row =
        std::ranges::lower_bound(rows, offset, {}, [](const DrawnLine& drawn) { return drawn.line.span.end; });
    if (row == rows.end() || offset < row->line.span.begin || size().isEmpty())
        return std::nullopt;
    int x = 0;
    for (qsizetype at = row->cells.begin; at < offset && x + 1 < size().width(); at = characterEnd(bytes, at))
        ++x;
    return QPoint(x, static_cast<int>(row - rows.begin()));
}

SharedTable parseTable(const Text& text) {
    auto table = std::make_shared<Table>();
    table->bytes = text.bytes();
    DrawingReader(*table).read();
    table->drawnSize = {commonWidth(*table), static_cast<int>(table->rows.size())};
    table->layout = std::make_shared<Layout>(readCells(*table));
    return table;
}

Format tableFormat() {
    return {"ultrapool", Tr::tr("UltraPool table"), {"*.map", "*.txt"}, recogniseTable};
}

} // namespace triptych::ultrapool
