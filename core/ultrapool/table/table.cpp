#include "core/ultrapool/table/table.h"

#include "core/text/numbers.h"
#include "core/text/tr.h"
#include "core/ultrapool/table/drawing_reader.h"

#include <QRegularExpression>
#include <map>

namespace triptych::ultrapool {
namespace {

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
    readDrawing(*table);
    table->drawnSize = {commonWidth(*table), static_cast<int>(table->rows.size())};
    table->layout = std::make_shared<TableLayout>(readCells(*table));
    return table;
}

Format tableFormat() {
    return {"ultrapool", Tr::tr("UltraPool table"), {"*.map", "*.txt"}, recogniseTable};
}

} // namespace triptych::ultrapool
