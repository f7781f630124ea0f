#include "core/ultrapool/table/table_rules.h"

#include "core/ultrapool/table/table.h"

namespace triptych::ultrapool {
namespace {

/// Returns a ball of the player in `seat`, counted from 0. An object, and player 9, who has no partner, stay as they
/// are.
CellCode ballOrSame(CellCode brush, int seat) {
    return playerOf(brush) > 0 && seat < kMostPlayers ? ballCode(seat + 1) : brush;
}

class TableRules : public CellRules {
public:
    CellCode empty() const override { return kEmpty; }

    /// One mirror swaps players 1 and 2, 3 and 4, and so on. Two mirrors do the like among each four.
    CellCode mirrored(CellCode brush, int nth) const override { return ballOrSame(brush, (playerOf(brush) - 1) ^ nth); }

    /// A quarter turn hands a ball to the next of four players, and from the fourth to the first.
    CellCode turned(CellCode brush, int quarters) const override {
        const int seat = playerOf(brush) - 1;
        return ballOrSame(brush, seat / 4 * 4 + (seat + quarters) % 4);
    }

    QString toText(const Cells& cells) const override {
        QByteArray text;
        for (int y = 0; y < cells.height(); ++y)
            text += symbolsOf(cells.row(y)) + '\n';
        return QString::fromUtf8(text);
    }

    /// Takes a whole file as well as some rows, with or without their border.
    std::optional<Cells> fromText(const QString& text) const override {
        const QByteArray bytes = text.toUtf8();
        if (tableFormat().recognise({}, Text(bytes)) == Likeness::Certain) {
            const SharedTable table = parseTable(Text(bytes));
            return table->size().isEmpty() ? std::nullopt : std::optional(table->layout->cells());
        }
        QByteArrayList rows;
        qsizetype width = 0;
        for (const Line& line : splitLines(bytes)) {
            const QByteArray row = trimmedRight(bytes, line.span).in(bytes).toByteArray().replace('*', "");
            if (!std::ranges::all_of(row, [](char symbol) { return isKnown(codeOfSymbol({&symbol, 1})); }))
                return std::nullopt;
            if (!row.isEmpty())
                width = std::max(width, rows.emplace_back(row).size());
        }
        if (rows.isEmpty() || std::max(width, rows.size()) > limits::kGridSide)
            return std::nullopt;
        Cells cells(QSize(static_cast<int>(width), static_cast<int>(rows.size())), kEmpty);
        forEachPoint(cells.bounds(), [&](QPoint cell) {
            if (cell.x() < rows[cell.y()].size())
                cells[cell] = codeOfSymbol(QByteArrayView(rows[cell.y()]).sliced(cell.x(), 1));
        });
        return cells;
    }
};

} // namespace

const CellRules& tableRules() {
    static const TableRules rules;
    return rules;
}

} // namespace triptych::ultrapool
