#include "core/colorban/sokoban/pasted_text.h"
#include "core/colorban/writer/board_edits.h"
#include "core/colorban/writer/row_writer.h"

namespace triptych::colorban {
namespace {

std::optional<Grid<Cell>> faultless(const WrittenBoard& written) {
    const bool faulty =
        std::ranges::any_of(written.problems, [](const Problem& problem) { return problem.code != "lone-wall"; });
    return faulty || written.board.cells.isEmpty() ? std::nullopt : std::optional(written.board.cells);
}

} // namespace

QString fragmentText(const Grid<Cell>& cells) {
    const Board board = writable({cells, true});
    if (const std::optional<QByteArrayList> rows = writeRows(board, true))
        return QString::fromUtf8(rows->join('\n') + '\n');
    // Bare Colorban rows could be taken for plain ones.
    return QString::fromUtf8(":::map\n" + writeRows(board, false)->join('\n') + "\n:::board_end\n");
}

std::optional<Grid<Cell>> readFragment(const QString& text) {
    const QByteArray bytes = unquoted(text.toUtf8());
    std::vector<Line> lines = splitLines(bytes);
    std::erase_if(lines, [&](Line line) { return trimmed(bytes, line.span).isEmpty(); });
    const Collection collection{Text(bytes)};
    const WrittenBoard first = collection.size() > 0 ? readBoard(collection.map(0)) : WrittenBoard();
    const bool isLevel =
        collection.size() > 1 ||
        (collection.size() == 1 && (!collection.map(0).isPlain() || collection.map(0).rows.size() == lines.size()));
    // Rows of a fragment need not be shaped like those of a level, so all of the text may be rows of either kind.
    std::optional<Grid<Cell>> cells = isLevel ? faultless(first) : std::nullopt;
    if (!cells)
        cells = faultless(readRows(bytes, lines, true));
    if (!cells && collection.size() == 1 && !collection.map(0).title.isEmpty())
        cells = faultless(first);
    if (!cells)
        cells = faultless(readRows(bytes, lines, false));
    return cells || first.board.cells.isEmpty() ? cells : first.board.cells;
}

} // namespace triptych::colorban
