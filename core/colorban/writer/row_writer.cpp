#include "core/colorban/writer/row_writer.h"

#include "core/colorban/sokoban/line_kinds.h"

namespace triptych::colorban {
namespace {

bool isCompactEdge(const QByteArray& token) {
    return token == "#" || token == "-";
}

bool areOneBoard(const QByteArrayList& rows) {
    const QByteArray text = rows.join('\n') + '\n';
    const Outline outline = outlineOf(text);
    return outline.maps.size() == 1 && outline.maps.front().placement.board.size() == text.size();
}

class RowWriter {
public:
    RowWriter(const Board& board, const WrittenBoard& old, QByteArrayView bytes, const CellSource& source)
        : m_board(board), m_old(old), m_bytes(bytes), m_source(source), m_inPlay(cellsInPlay(board)) {
        learnSpelling();
        const auto keepsHash = [&](QPoint point) { return oldToken(point, styleOfOld(point)).contains('#'); };
        bool hash = false;
        forEachPoint(board.cells.bounds(), [&](QPoint point) { hash = hash || keepsHash(point); });
        m_respellWalls = hash != board.walled;
    }

    std::optional<QByteArrayList> plainRows(bool forOriginalGame) const {
        QByteArrayList rows;
        const bool packed = std::ranges::any_of(m_old.rows, &WrittenRow::packed);
        for (int y = 0; y < m_board.cells.height(); ++y) {
            const bool inner = y > 0 && y + 1 < m_board.cells.height();
            if (!packed && isUntouched(y) && (inner || rowKindOf(oldLine(y)) != RowKind::Floor) &&
                m_board.cells.height() > 1) {
                rows << oldLine(y);
                continue;
            }
            QByteArrayList row = tokens(y, RowStyle::Plain);
            // Spaces at the end of a row are no cells.
            for (qsizetype x = row.size() - 1; x >= 0 && (row[x] == " " || row[x] == "\t"); --x)
                row[x] = "-";
            rows << row.join();
            const RowKind kind = rowKindOf(rows.back());
            const bool readable =
                !forOriginalGame || (kind == RowKind::Row && withoutOuterFloor(rows.back()).size() > 1);
            if (row.contains("") || !(readable || (hasSameCells(y) && (kind == RowKind::Row || inner))))
                return std::nullopt;
        }
        const bool walled = std::ranges::any_of(rows, [](const QByteArray& row) { return row.contains('#'); });
        return walled != m_board.walled || !areOneBoard(rows) ? std::nullopt : std::optional(rows);
    }

    QByteArrayList colorbanRows() const {
        std::vector<RowStyle> styles;
        std::vector<QByteArrayList> cells;
        const bool kept = chooseStyles(styles, cells, false);
        if (!kept)
            chooseStyles(styles, cells, true);
        const bool allSpaced = std::ranges::count(styles, RowStyle::Spaced) == std::ssize(styles);
        const std::vector<qsizetype> starts = allSpaced ? columnStarts(cells, !kept) : std::vector<qsizetype>();

        QByteArrayList rows;
        for (int y = 0; y < m_board.cells.height(); ++y) {
            if (isUntouched(y) && styles[y] == m_old.rows[y].style &&
                (starts.empty() || startsAt(m_old.rows[y], starts)))
                rows << oldLine(y);
            else if (styles[y] == RowStyle::Compact)
                rows << cells[y].join();
            else
                rows << spacedRow(y, cells[y], starts);
        }
        return rows;
    }

private:
    QByteArray oldLine(int y) const { return m_old.rows[y].line.span.in(m_bytes).toByteArray(); }
    QPoint sourceOf(QPoint point) const { return m_source ? m_source(point) : point; }
    Cell oldCell(QPoint point) const { return m_old.board.cells.valueOr(point, Cell::missing()); }
    RowStyle styleOfOld(QPoint point) const {
        return oldCell(sourceOf(point)).exists() ? m_old.rows[sourceOf(point).y()].style : RowStyle::Plain;
    }

    bool hasSameCells(int y) const {
        const int length = rowLength(m_board.cells, y);
        return !m_source && y < std::ssize(m_old.rows) && length == std::ssize(m_old.rows[y].cells) &&
               std::ranges::equal(m_board.cells.row(y).first(length), m_old.board.cells.row(y).first(length));
    }
    bool isUntouched(int y) const {
        return hasSameCells(y) && !(m_respellWalls && std::ranges::any_of(m_board.cells.row(y), &Cell::hasBlackWall));
    }

    /// How the cell was written, if it is the same cell and was written in that style.
    QByteArray oldToken(QPoint point, RowStyle style) const {
        const QPoint from = sourceOf(point);
        if (!oldCell(from).exists() || oldCell(from) != m_board.cells[point] || m_old.rows[from.y()].style != style ||
            m_old.rows[from.y()].packed)
            return {};
        return m_old.rows[from.y()].cells[from.x()].in(m_bytes).toByteArray();
    }

    static quint64 spellingKey(Cell cell, RowStyle style, bool inPlay) {
        return quint64{cell.bits()} << 8 | static_cast<quint64>(style) << 1 | (inPlay && cell == Cell() ? 1 : 0);
    }

    /// Notes which of the ways to write a cell this board uses: `x` or `@`, a space or `-` inside and outside.
    void learnSpelling() {
        const Grid<quint8> inPlay = cellsInPlay(m_old.board);
        forEachPoint(m_old.board.cells.bounds(), [&](QPoint point) {
            const Cell cell = oldCell(point);
            const WrittenRow& row = m_old.rows[point.y()];
            if (!cell.exists() || cell.hasBlackWall() || row.packed)
                return;
            const QByteArrayView token = row.cells[point.x()].in(m_bytes);
            const bool odd = token.size() != 1 || token == "\t" || (token == "." && row.style == RowStyle::Spaced);
            if (const quint64 key = spellingKey(cell, row.style, inPlay[point] != 0); !odd && !m_spelling.contains(key))
                m_spelling.insert(key, token.toByteArray());
        });
    }

    QByteArray token(QPoint point, RowStyle style) const {
        const Cell cell = m_board.cells[point];
        const bool inPlay = m_inPlay[point] != 0;
        QByteArray kept = oldToken(point, style);
        const bool stray = style == RowStyle::Spaced ? kept.isEmpty() : piecesOfSymbol(kept, style).isEmpty();
        // Plain floor that has moved takes the spelling of where it now lies, inside or outside.
        const bool moved = m_source && style == RowStyle::Plain && cell == Cell();
        if (!stray && !moved && !(m_respellWalls && cell.hasBlackWall()))
            return kept;
        const QByteArray usual = style == RowStyle::Plain && cell == Cell() ? " " : spell(cell, style, m_board.walled);
        return m_spelling.value(spellingKey(cell, style, inPlay),
                                m_spelling.value(spellingKey(cell, style, !inPlay), usual));
    }

    QByteArrayList tokens(int y, RowStyle style) const {
        QByteArrayList row;
        for (int x = 0, length = rowLength(m_board.cells, y); x < length; ++x)
            row << token({x, y}, style);
        return row;
    }

    /// False if a row cannot stay compact.
    bool chooseStyles(std::vector<RowStyle>& styles, std::vector<QByteArrayList>& cells, bool spaced) const {
        const bool anySpaced = std::ranges::count(m_old.rows, RowStyle::Spaced, &WrittenRow::style) > 0;
        styles.clear();
        cells.clear();
        for (int y = 0; y < m_board.cells.height(); ++y) {
            const bool wasSpaced =
                !m_source && y < std::ssize(m_old.rows) ? m_old.rows[y].style == RowStyle::Spaced : anySpaced;
            styles.push_back(spaced || wasSpaced ? RowStyle::Spaced : RowStyle::Compact);
            QByteArrayList& row = cells.emplace_back(tokens(y, styles.back()));
            if (styles.back() == RowStyle::Spaced)
                continue;
            for (const int x : {0, static_cast<int>(row.size()) - 1}) {
                if (m_board.cells[{x, y}] == Cell())
                    row[x] = "-";
            }
            const bool fits = !row.contains("") && isCompactEdge(row.front()) && isCompactEdge(row.back());
            const bool standsAsItIs = isUntouched(y) && m_old.rows[y].style == RowStyle::Compact;
            if (!fits && !standsAsItIs)
                return false;
        }
        return true;
    }

    static bool startsAt(const WrittenRow& row, const std::vector<qsizetype>& starts) {
        return row.cells.size() <= starts.size() &&
               std::ranges::equal(row.cells, std::span(starts).first(row.cells.size()), {},
                                  [&](Span cell) { return cell.begin - row.line.span.begin; });
    }

    /// Where the old board's columns start, if it pads its cells to keep them in line.
    std::vector<qsizetype> oldColumnStarts() const {
        std::vector<qsizetype> starts;
        bool padded = false;
        for (const WrittenRow& row : m_old.rows) {
            for (size_t x = 0; x < row.cells.size(); ++x) {
                if (x == starts.size())
                    starts.push_back(row.cells[x].begin - row.line.span.begin);
                padded = padded || (x > 0 && row.cells[x].begin > row.cells[x - 1].end + 1);
            }
            if (row.style != RowStyle::Spaced || !startsAt(row, starts) || row.line.span.in(m_bytes).contains('\t'))
                return {};
        }
        return padded ? starts : std::vector<qsizetype>();
    }

    /// None where the rows are not to be aligned.
    std::vector<qsizetype> columnStarts(const std::vector<QByteArrayList>& cells, bool anew) const {
        const std::vector<qsizetype> old = anew || m_source ? std::vector<qsizetype>() : oldColumnStarts();
        if (!anew && !m_source && old.empty())
            return {};
        std::vector<qsizetype> starts{0};
        for (int x = 1; x < m_board.cells.width(); ++x) {
            qsizetype width = x < std::ssize(old) ? old[x] - old[x - 1] : 2;
            for (const QByteArrayList& row : cells)
                width = std::max(width, row.value(x - 1).size() + 1);
            starts.push_back(starts.back() + width);
        }
        return starts;
    }

    QByteArray spacedRow(int y, const QByteArrayList& cells, const std::vector<qsizetype>& starts) const {
        const bool inPlace = !m_source && y < std::ssize(m_old.rows) && m_old.rows[y].style == RowStyle::Spaced;
        const std::span<const Span> old = inPlace ? std::span(m_old.rows[y].cells) : std::span<const Span>();
        QByteArray row = cells.front();
        for (int x = 1; x < cells.size(); ++x) {
            QByteArray gap = " ";
            if (!starts.empty())
                gap = QByteArray(starts[x] - row.size(), ' ');
            else if (x < std::ssize(old))
                gap = Span{old[x - 1].end, old[x].begin}.in(m_bytes).toByteArray();
            row += gap + cells[x];
        }
        return old.empty() ? row : row.append(Span{old.back().end, m_old.rows[y].line.span.end}.in(m_bytes));
    }

    const Board& m_board;
    const WrittenBoard& m_old;
    QByteArrayView m_bytes;
    const CellSource& m_source;
    Grid<quint8> m_inPlay;
    QHash<quint64, QByteArray> m_spelling;
    bool m_respellWalls = false; ///< the old spelling of the walls would make the board walled, or not, wrongly
};

} // namespace

std::optional<QByteArrayList> writeRows(const Board& board, bool plain, const WrittenBoard& old, QByteArrayView bytes,
                                        const CellSource& source) {
    const RowWriter writer(board, old, bytes, source);
    return plain ? writer.plainRows(true) : writer.colorbanRows();
}

std::optional<QByteArrayList> writeSokobanRows(const Board& board, const WrittenBoard& old, QByteArrayView bytes,
                                               const CellSource& source) {
    if (std::optional<QByteArrayList> rows = RowWriter(board, old, bytes, source).plainRows(false))
        return rows;
    // An old row with a stray character is no row once its neighbours have gone, so all rows are spelled afresh.
    return RowWriter(board, {}, {}, {}).plainRows(false);
}

Board writable(Board board) {
    int width = 0;
    for (int y = 0; y < board.cells.height() && board.cells.width() > 0; ++y) {
        const int length = std::max(rowLength(board.cells, y), 1);
        width = std::max(width, length);
        for (int x = 0; x < length; ++x) {
            if (!board.cells[{x, y}].exists())
                board.cells[{x, y}] = Cell();
        }
    }
    board.cells = board.cells.reframed({0, 0, width, width == 0 ? 0 : board.cells.height()});
    board.reachIsInPlay = false;
    board.walled = board.walled && std::ranges::any_of(board.cells.cells(), &Cell::hasBlackWall);
    return board;
}

} // namespace triptych::colorban
