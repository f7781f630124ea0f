#include "core/ultrapool/table/format_checks.h"

#include "core/text/tr.h"
#include "core/ultrapool/table/table_edits.h"

namespace triptych::ultrapool {
namespace {

void checkHeader(const Table& table, Problems& problems) {
    if (!table.title.isEmpty()) {
        const QByteArray lineEnd =
            table.bytes.endsWith('\n') || table.bytes.endsWith('\r') ? "" : Text(table.bytes).lineEndNear(0);
        const Edits moved{{table.title, {}},
                          {Span::at(table.bytes.size()), lineEnd + table.title.in(table.bytes).toByteArray()}};
        problems.push_back(error("text-above",
                                 Tr::tr("The game expects the counts on the first line. Move this below the drawing."),
                                 trimmed(table.bytes, table.title), {}, {Fix::of(Tr::tr("Move It Below"), moved)}));
    }
    const Fix correct =
        Fix::of(Tr::tr("Correct the First Line"), setHeader(table, table.drawnSize, table.resolution()));
    if (!table.headerNumber(0) || !table.headerNumber(1) || !table.headerNumber(2)) {
        problems.push_back(error("bad-header",
                                 Tr::tr("The first line must be three whole numbers: rows, columns and resolution."),
                                 table.header ? trimmed(table.bytes, table.header->span) : Span(), {}, {correct}));
        return;
    }
    if (QSize(*table.headerNumber(1), *table.headerNumber(0)) != table.drawnSize) {
        problems.push_back(error(
            "wrong-counts",
            Tr::tr("The first line says %1 × %2 (rows × columns), but the drawing is %3 × %4. Correct the first line.")
                .arg(*table.headerNumber(0))
                .arg(*table.headerNumber(1))
                .arg(table.drawnSize.height())
                .arg(table.drawnSize.width()),
            {table.headerWords[0].begin, table.headerWords[1].end}, {}, {correct}));
    }
    if (*table.headerNumber(2) <= 0)
        problems.push_back(error("bad-resolution",
                                 Tr::tr("The resolution is the pixels to a cell, and must be 1 or more."),
                                 table.headerWords[2], {}, {correct}));
    if (table.headerWords.size() > 3) {
        const Span rest{table.headerWords[3].begin, table.headerWords.back().end};
        problems.push_back(
            warning("header-extra",
                    Tr::tr("The game expects nothing after the resolution. Move this below the drawing."), rest));
    }
}

void checkBorders(const Table& table, Problems& problems) {
    const QByteArray stars(table.drawnSize.width() + 2, '*');
    const QByteArray lineEnd = Text(table.bytes).lineEndNear(0);
    const auto report = [&](const QString& message, Span span, Edit mend) {
        problems.push_back(
            error("broken-border", message, span, {}, {Fix::of(Tr::tr("Mend the Border"), {std::move(mend)})}));
    };
    if (const Span start = Span::at(table.rows.front().line.span.begin); !table.top)
        report(Tr::tr("The top border is missing. Add a line of * above the first row."), start,
               {start, stars + lineEnd});
    if (const Span end = Span::at(table.rows.back().line.span.end); !table.bottom)
        report(Tr::tr("The bottom border is missing. Add a line of * below the last row."), end,
               {end, lineEnd + stars});
    for (const auto& border : {table.top, table.bottom}) {
        const QByteArrayView drawn = border ? border->content.in(table.bytes) : QByteArrayView(stars);
        if (const Edits wrong = difference(drawn, stars); !wrong.empty()) {
            report(Tr::tr("The border must be a line of %1 * and nothing else.").arg(stars.size()),
                   wrong.front().span.shifted(border->content.begin), {border->content, stars});
        }
    }
}

void checkRowShape(const Table& table, int y, Problems& problems) {
    const DrawnLine& row = table.rows[y];
    const int width = table.size().width();
    const Place place{.cells = QRect(0, y, width, 1)};
    for (const auto& [has, at] :
         {std::pair(row.hasLeftStar(), row.content.begin), std::pair(row.hasRightStar(), row.content.end)}) {
        if (!has)
            problems.push_back(error("broken-border", Tr::tr("A row must start and end with *. Add it."), Span::at(at),
                                     place, {Fix::of(Tr::tr("Mend the Border"), {{Span::at(at), "*"}})}));
    }
    if (row.width < width) {
        problems.push_back(error(
            "short-row",
            Tr::tr("This row has %n cell(s), and the table is %1 wide. Fill it up with _.", nullptr, row.width)
                .arg(width),
            Span::at(row.cells.end), {.cells = QRect(row.width, y, width - row.width, 1)},
            {Fix::of(Tr::tr("Fill Up the Row"), {{Span::at(row.cells.end), QByteArray(width - row.width, '_')}})}));
    } else if (row.width > width) {
        const Span excess{table.spanOf({width, y}).begin, row.cells.end};
        problems.push_back(error(
            "long-row",
            Tr::tr("This row has %n cell(s), and the table is %1 wide. Shorten it.", nullptr, row.width).arg(width),
            excess, place, {Fix::of(Tr::tr("Cut Off the End of the Row"), {{excess, {}}})}));
    }
}

void checkSymbols(const Table& table, int y, Problems& problems) {
    const std::span<const CellCode> row = table.layout->cells().row(y);
    for (int x = 0; x < std::ssize(row) && problems.size() < limits::kProblemsOfAKind; ++x) {
        if (isKnown(row[x]))
            continue;
        const Span span = table.spanOf({x, y});
        const QString symbol =
            row[x] < ' ' ? QString("U+%1").arg(row[x], 4, 16, QChar('0')) : QString::fromUtf8(span.in(table.bytes));
        problems.push_back(error(
            "unknown-symbol", Tr::tr("“%1” is not a symbol of the game. Use _ P R B G g + - or 1 to 9.").arg(symbol),
            span, {.cells = QRect(x, y, 1, 1)}, {Fix::of(Tr::tr("Make the Cell Empty"), {{span, "_"}})}));
    }
}

void checkSpaces(const SharedTable& table, Problems& problems) {
    for (const DrawnLine& row : table->rows) {
        const QByteArrayView cells = row.cells.in(table->bytes);
        const qsizetype at = row.cells.begin + (std::ranges::find(cells, ' ') - cells.begin());
        if (at == row.cells.end)
            continue;
        const auto replaceAll = [table] {
            Edits edits;
            for (const DrawnLine& each : table->rows) {
                const QByteArrayView old = each.cells.in(table->bytes);
                append(edits, difference(old, old.toByteArray().replace(' ', '_'), each.cells.begin));
            }
            return edits;
        };
        problems.push_back(warning(
            "space-for-empty", Tr::tr("Spaces are read as empty cells here, but the game knows only _. Replace them."),
            {at, at + 1}, {.cells = QRect(*table->cellAt(at), QSize(1, 1))},
            {{Tr::tr("Replace All Spaces with _"), replaceAll}}));
        return;
    }
}

void checkLayoutOfLines(const Table& table, Problems& problems) {
    Edits blanks;
    for (const Line& line : table.blankLines)
        blanks.push_back({line.whole(), {}});
    if (!blanks.empty())
        problems.push_back(error("blank-row", Tr::tr("There is a blank line inside the drawing. Remove it."),
                                 table.blankLines.front().span, {},
                                 {Fix::of(Tr::tr("Remove the Blank Lines"), blanks)}));

    Edits indents;
    const auto noteIndent = [&](const DrawnLine& drawn) {
        if (drawn.content.begin > drawn.line.span.begin)
            indents.push_back({{drawn.line.span.begin, drawn.content.begin}, {}});
    };
    std::ranges::for_each(table.rows, noteIndent);
    for (const auto& border : {table.top, table.bottom}) {
        if (border)
            noteIndent(*border);
    }
    if (!indents.empty())
        problems.push_back(warning("indented",
                                   Tr::tr("The game may not read a drawing that is indented. Start each line with *."),
                                   sorted(indents).front().span, {}, {Fix::of(Tr::tr("Remove the Indent"), indents)}));
}

Problem noDrawing(const Table& table) {
    if (!table.drawnSize.isEmpty()) {
        return pastLimit(error("too-large",
                               Tr::tr("This table is over the limit of %1 × %1 cells.").arg(limits::kGridSide),
                               table.rows.front().content));
    }
    return error("no-drawing",
                 Tr::tr("There is no table here. After the first line, draw rows of cells inside a border of *."),
                 Span::at(table.header ? table.header->span.end : 0), {},
                 {Fix::of(Tr::tr("Start a Table Above"), {{Span::at(0), starterTable().bytes()}})});
}

} // namespace

Problems checkFormat(const SharedTable& table) {
    if (table->size().isEmpty())
        return {noDrawing(*table)};
    Problems problems;
    checkHeader(*table, problems);
    checkBorders(*table, problems);
    checkLayoutOfLines(*table, problems);
    checkSpaces(table, problems);
    Problems symbols;
    for (int y = 0; y < table->size().height(); ++y) {
        checkRowShape(*table, y, problems);
        checkSymbols(*table, y, symbols);
    }
    append(problems, symbols);
    return problems;
}

} // namespace triptych::ultrapool
