#include "core/colorban/gamion/board_reader.h"

#include "core/colorban/sokoban/line_kinds.h"
#include "core/text/limits.h"
#include "core/text/result.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

std::vector<Span> characterSpans(QByteArrayView bytes, Span span) {
    std::vector<Span> characters;
    characters.reserve(std::min<qsizetype>(span.size(), limits::kGridSide));
    for (qsizetype at = span.begin; at < span.end && characters.size() <= limits::kGridSide; at = characters.back().end)
        characters.push_back({at, characterEnd(bytes.first(span.end), at)});
    return characters;
}

WrittenRow splitColorbanRow(QByteArrayView bytes, Line line) {
    const Span text = trimmed(bytes, line.span);
    const bool indented = !text.isEmpty() && text.begin > line.span.begin;
    const auto isEdge = [](char symbol) { return symbol == '#' || symbol == '-'; };
    WrittenRow row{RowStyle::Spaced, line, splitWords(bytes, text)};
    if (row.cells.size() == 1 && text.size() >= 2 && isEdge(bytes[text.begin]) && isEdge(bytes[text.end - 1]))
        row = {RowStyle::Compact, line, characterSpans(bytes, text)};
    if (indented || text.isEmpty())
        row.cells.insert(row.cells.begin(),
                         {line.span.begin, row.style == RowStyle::Compact ? text.begin : line.span.begin});
    return row;
}

/// Returns the cell of a plain row's symbol, or a missing one if it is none. Nearly all cells of all files come this
/// way.
Cell cellOfPlainSymbol(char symbol) {
    static const auto kCells = [] {
        std::array<Cell, 256> cells;
        for (size_t code = 0; code < cells.size(); ++code) {
            const char known = static_cast<char>(code);
            cells[code] = Cell::missing();
            for (const Breed piece : piecesOfSymbol({&known, 1}, RowStyle::Plain))
                cells[code] = cells[code].with(piece);
        }
        return cells;
    }();
    return kCells[static_cast<unsigned char>(symbol)];
}

class BoardReader {
public:
    explicit BoardReader(QByteArrayView bytes) : m_bytes(bytes) {}

    WrittenBoard read(std::span<const Line> lines, bool plain) {
        m_result.board.walled = false;
        m_result.rows.reserve(std::min<size_t>(lines.size(), limits::kGridSide));
        for (const Line& line : lines) {
            const Result<> added = plain ? readPlainLine(line) : addRow(splitColorbanRow(m_bytes, line), m_bytes);
            if (!added)
                return {.problems = {pastLimit(error("board-limit", added.error(), line.span))}, .tooLarge = true};
        }
        Grid<Cell>& cells = m_result.board.cells;
        cells = Grid<Cell>({m_width, static_cast<int>(m_result.rows.size())}, Cell::missing());
        auto next = m_cells.begin();
        for (int y = 0; y < cells.height(); ++y) {
            for (int x = 0; x < std::ssize(m_result.rows[y].cells); ++x)
                cells[{x, y}] = *next++;
        }
        return std::move(m_result);
    }

private:
    Result<> readPlainLine(Line line) {
        const QByteArrayView text = line.span.in(m_bytes);
        if (rowKindOf(text) != RowKind::Packed) {
            m_place = {0, static_cast<int>(m_result.rows.size())};
            if (withoutOuterFloor(text) == "#")
                report(warning("lone-wall", Tr::tr("The game drops a row that has only one #. Add a second."),
                               line.span, {}, {Fix::of(Tr::tr("Add a wall"), {secondWall(line)})}));
            return addRow({RowStyle::Plain, line, characterSpans(m_bytes, trimmedRight(m_bytes, line.span))}, m_bytes);
        }
        const tl::expected<QByteArrayList, RunFault> rows = unpackRows(text);
        if (!rows)
            return failure(
                Tr::tr("These run lengths nest over %1 deep, or grow over %2 times or beyond the largest board.")
                    .arg(limits::kNesting)
                    .arg(limits::kExpansion));
        for (const QByteArray& row : *rows) {
            std::vector<Span> cells = characterSpans(row, trimmedRight(row, {0, row.size()}));
            if (Result<> added = addRow({RowStyle::Plain, line, std::move(cells), true}, row); !added)
                return added;
        }
        return {};
    }

    Edit secondWall(Line line) const {
        const qsizetype after = m_bytes.indexOf('#', line.span.begin) + 1;
        return {{after, std::min(after + 1, line.span.end)}, "#"};
    }

    Result<> addRow(WrittenRow row, QByteArrayView bytes) {
        if (row.cells.size() > limits::kGridSide || m_result.rows.size() >= limits::kGridSide)
            return failure(Tr::tr("This board is over the limit of %1 × %1 cells.").arg(limits::kGridSide));
        m_place = {0, static_cast<int>(m_result.rows.size())};
        for (Span& span : row.cells) {
            const QByteArrayView text = span.in(bytes);
            span = row.packed ? row.line.span : span;
            m_cells.push_back(readCell(text, span, row.style));
            ++m_place.rx();
        }
        m_width = std::max(m_width, m_place.x());
        m_result.rows.push_back(std::move(row));
        return {};
    }

    static QVarLengthArray<QByteArrayView, 4> symbolsOf(QByteArrayView text, RowStyle style) {
        if (style != RowStyle::Spaced)
            return {text};
        QVarLengthArray<QByteArrayView, 4> symbols;
        const bool dotted = text.contains('.');
        for (qsizetype at = 0; at < text.size();) {
            const qsizetype end =
                dotted ? std::find(text.begin() + at, text.end(), '.') - text.begin() : characterEnd(text, at);
            const QByteArrayView symbol = Span{at, end}.in(text);
            const qsizetype rank = symbol.indexOf(':');
            if (!symbol.isEmpty())
                symbols.append(rank > 0 ? symbol.first(rank) : symbol);
            at = end + (dotted ? 1 : 0);
        }
        return symbols;
    }

    Cell readCell(QByteArrayView text, Span span, RowStyle style) {
        if (style == RowStyle::Plain && text.size() == 1 && cellOfPlainSymbol(text[0]).exists()) {
            m_result.board.walled = m_result.board.walled || text[0] == '#';
            return cellOfPlainSymbol(text[0]);
        }
        if (style == RowStyle::Spaced && text == ".")
            report(warning("lone-dot", Tr::tr("Between spaces a dot is bare ground. For a target, write 0."), span, {},
                           {Fix::of(Tr::tr("Make it a target"), {{span, "0"}})}));
        Cell cell;
        std::array<bool, 3> filled{};
        bool crowded = false;
        bool groundIsLate = false;
        for (const QByteArrayView symbol : symbolsOf(text, style)) {
            QVarLengthArray<Breed, 2> pieces = piecesOfSymbol(symbol, style);
            m_result.board.walled = m_result.board.walled || symbol == "#";
            if (pieces.isEmpty()) {
                pieces = {kBlackWall};
                reportUnknown(symbol, span);
            }
            for (const Breed piece : pieces) {
                groundIsLate = groundIsLate || (piece.layer() == Layer::Ground && cell.fixture());
                crowded = std::exchange(filled[static_cast<size_t>(piece.layer())], true) || crowded;
                cell = cell.with(piece);
            }
        }
        if (!crowded && !groundIsLate)
            return cell;
        const Edits respelled{{span, spell(cell, style, text.contains('#'))}};
        if (crowded)
            report(error("crowded-cell",
                         Tr::tr("A cell holds one ground, one wall or target, and one hero or box at most."), span, {},
                         {Fix::of(Tr::tr("Keep the last of each"), respelled)}));
        else
            report(warning("ground-order", Tr::tr("Write the ground first, or the game can miss a target on it."), span,
                           {}, {Fix::of(Tr::tr("Put the ground first"), respelled)}));
        return cell;
    }

    void reportUnknown(QByteArrayView symbol, Span span) {
        if (symbol.trimmed().isEmpty())
            report(warning("unknown-symbol", Tr::tr("The game reads the space before a compact row as a wall."), span,
                           {}, {Fix::of(Tr::tr("Remove the space"), {{span, {}}})}));
        else
            report(warning(
                "unknown-symbol",
                Tr::tr("“%1” is no symbol of a board, and is read as a wall.").arg(QString::fromUtf8(symbol).left(20)),
                span));
    }

    void report(Problem problem) {
        problem.place.cells = {m_place, QSize(1, 1)};
        if (++m_reported[problem.code] <= limits::kProblemsOfAKind)
            m_result.problems.push_back(std::move(problem));
    }

    QByteArrayView m_bytes;
    WrittenBoard m_result;
    std::vector<Cell> m_cells;
    QHash<QString, int> m_reported;
    QPoint m_place;
    int m_width = 0;
};

} // namespace

Span WrittenBoard::spanOf(QPoint cell, Span elsewhere) const {
    const bool written = board.cells.valueOr(cell, Cell::missing()).exists();
    return written ? rows[cell.y()].cells[cell.x()] : elsewhere;
}

WrittenBoard readBoard(const Map& map) {
    return readRows(map.bytes, map.rows, map.isPlain());
}

WrittenBoard readBoard(const Collection& collection, int index) {
    WrittenBoard written = readBoard(collection.map(index));
    if (collection.hasOnlyPlainMaps())
        written.board = playedAsInSokoban(std::move(written.board));
    return written;
}

WrittenBoard readRows(QByteArrayView bytes, std::span<const Line> lines, bool plain) {
    return BoardReader(bytes).read(lines, plain);
}

} // namespace triptych::colorban
