#pragma once

#include "core/text/format.h"
#include "core/text/lines.h"
#include "core/ultrapool/table/table_layout.h"

namespace triptych::ultrapool {

/// A new table, and one whose first line is faulty, has this many pixels to a cell.
inline constexpr int kStandardResolution = 32;

/// A line of the drawing: a border, or a row of cells.
struct DrawnLine {
    Line line;
    Span content;  ///< without the white space round it
    Span cells;    ///< without its * at each end, where it has them
    int width = 0; ///< the characters in `cells`

    bool hasLeftStar() const { return cells.begin > content.begin; }
    bool hasRightStar() const { return cells.end < content.end; }
};

/// A table file, with where each part of it stands. What is wrong with it is found by checkTable().
struct Table {
    QByteArray bytes;
    Span title; ///< lines above the counts, where the game allows none
    std::optional<Line> header;
    std::vector<Span> headerWords;
    std::optional<DrawnLine> top;
    std::vector<DrawnLine> rows;
    std::optional<DrawnLine> bottom;
    std::vector<Line> blankLines; ///< within the drawing
    /// The drawing's size. Beyond the limit, the layout is left empty.
    QSize drawnSize{0, 0};
    SharedTableLayout layout;

    /// Returns one of the three numbers of the first line, or nothing if it cannot be read.
    std::optional<int> headerNumber(size_t index) const;
    /// Returns the pixels to a cell, or the standard number if the file gives no usable one.
    int resolution() const;
    QSize size() const { return layout->size(); }

    /// Returns where a cell's symbol stands in the text. The span is empty if a short row lacks the cell.
    Span spanOf(QPoint cell) const;
    /// Returns the cell nearest to an offset in the text, or nothing if the offset is not in a row.
    std::optional<QPoint> cellAt(qsizetype offset) const;
};

using SharedTable = std::shared_ptr<const Table>;

/// Reads a table. It never fails: what cannot be read is left out.
SharedTable parseTable(const Text& text);
/// Returns the description by which a table file is recognised.
Format tableFormat();

} // namespace triptych::ultrapool
