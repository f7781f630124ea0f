#include "core/ultrapool/table/table_edits.h"

#include "core/text/tr.h"

namespace triptych::ultrapool {
namespace {

/// A space in a file that has only ever used spaces for it, else the game's own symbol.
char emptySymbolOf(const Table& table) {
    const auto anyRowHas = [&](char symbol) {
        return std::ranges::any_of(table.rows, [&](const DrawnLine& row) {
            return std::ranges::count(row.cells.in(table.bytes), symbol) > 0;
        });
    };
    return !anyRowHas('_') && anyRowHas(' ') ? ' ' : '_';
}

Edits setRow(const Table& table, int y, std::span<const CellCode> wanted, char empty) {
    const DrawnLine& row = table.rows[y];
    const std::span<const CellCode> old = table.layout->cells().row(y);
    // In a row that has lost a star, a space at that end would not be read as a cell.
    if (!row.hasLeftStar() || !row.hasRightStar())
        empty = '_';
    QByteArray symbols;
    Span symbol = Span::at(row.cells.begin);
    const int kept = std::min<int>(row.width, static_cast<int>(old.size()));
    for (int x = 0; x < kept; ++x) {
        symbol = {symbol.end, characterEnd(table.bytes, symbol.end)};
        symbols += old[x] == wanted[x] ? symbol.in(table.bytes).toByteArray() : symbolsOf(wanted.subspan(x, 1), empty);
    }
    if (!std::ranges::equal(old.subspan(kept), wanted.subspan(kept)))
        symbols += symbolsOf(wanted.subspan(kept), empty);
    return difference(Span{row.cells.begin, symbol.end}.in(table.bytes), symbols, row.cells.begin);
}

Edits setContent(const Table& table, const DrawnLine& line, const QByteArray& content) {
    return difference(line.content.in(table.bytes), content, line.content.begin);
}

} // namespace

QByteArray writeTable(const Cells& cells, int resolution) {
    const QByteArray border = QByteArray(cells.width() + 2, '*') + '\n';
    QByteArray text = QString("%1 %2 %3\n").arg(cells.height()).arg(cells.width()).arg(resolution).toLatin1() + border;
    for (int y = 0; y < cells.height(); ++y)
        text += '*' + symbolsOf(cells.row(y)) + "*\n";
    return text + border;
}

Text starterTable() {
    Cells cells({20, 12}, kEmpty);
    for (const QPoint corner : {QPoint(0, 0), QPoint(18, 0), QPoint(0, 10), QPoint(18, 10)})
        forEachPoint(QRect(corner, QSize(2, 2)), [&](QPoint cell) { cells[cell] = codeOf(Kind::Pocket); });
    for (const int y : {4, 7}) {
        cells[{4, y}] = ballCode(1);
        cells[{15, y}] = ballCode(2);
    }
    return Text(writeTable(cells, kStandardResolution));
}

Edits setCells(const Table& table, const Cells& cells) {
    const QRect changed = changedArea(table.layout->cells(), cells);
    const char empty = emptySymbolOf(table);
    Edits edits;
    for (int y = changed.top(); y <= changed.bottom(); ++y)
        append(edits, setRow(table, y, cells.row(y), empty));
    return edits;
}

Result<Edits> redraw(const Table& table, const Cells& cells, int firstRow) {
    if (table.size().isEmpty())
        return failure(Tr::tr("The file has no drawing that can be changed. See Problems."));
    if (std::ranges::any_of(table.rows, [&](const DrawnLine& row) { return row.width > table.size().width(); }))
        return failure(
            Tr::tr("A row is longer than the table, and its end would be lost. Mend it first: see Problems."));

    const Text text(table.bytes);
    const char empty = emptySymbolOf(table);
    const auto rowText = [&](int y) { return QByteArray('*' + symbolsOf(cells.row(y), empty) + '*'); };
    const int oldCount = table.size().height();
    const Line& first = table.rows.front().line;
    const Line& last = table.rows.back().line;
    const QByteArray lineEnd = text.lineEndNear(first.span.begin);

    Edits edits = setHeader(table, cells.size(), table.resolution());
    for (int y = 0; y < cells.height(); ++y) {
        const int old = y + firstRow;
        if (old < 0)
            edits.push_back({Span::at(first.span.begin), rowText(y) + lineEnd});
        else if (old < oldCount)
            append(edits, setContent(table, table.rows[old], rowText(y)));
        else
            edits.push_back(
                {Span::at(last.next), last.ending().isEmpty() ? lineEnd + rowText(y) : rowText(y) + lineEnd});
    }
    for (int old = 0; old < oldCount; ++old) {
        if (old < firstRow || old >= firstRow + cells.height())
            edits.push_back({table.rows[old].line.whole(), {}});
    }
    for (const auto& border : {table.top, table.bottom}) {
        if (border)
            append(edits, setContent(table, *border, QByteArray(cells.width() + 2, '*')));
    }
    return edits;
}

Edits swapPlayers(const Table& table, int one, int other) {
    Cells cells = table.layout->cells();
    for (const Ball& ball : table.layout->balls()) {
        if (ball.player == one || ball.player == other)
            cells[ball.cell] = ballCode(one + other - ball.player);
    }
    return setCells(table, cells);
}

Edits setHeader(const Table& table, QSize size, int resolution) {
    const std::array numbers{size.height(), size.width(), resolution};
    const QByteArray whole = QString("%1 %2 %3").arg(numbers[0]).arg(numbers[1]).arg(numbers[2]).toLatin1();
    if (!table.header)
        return {{Span::at(0), whole + Text(table.bytes).lineEndNear(0)}};
    if (!table.headerNumber(0))
        return {{table.header->span, whole}};
    Edits edits;
    for (size_t index = 0; index < numbers.size(); ++index) {
        if (index >= table.headerWords.size())
            edits.push_back({Span::at(table.headerWords.back().end), ' ' + QByteArray::number(numbers[index])});
        else if (table.headerNumber(index) != numbers[index])
            edits.push_back({table.headerWords[index], QByteArray::number(numbers[index])});
    }
    return edits;
}

} // namespace triptych::ultrapool
