#pragma once

#include "core/text/format.h"
#include "core/text/lines.h"
#include "core/ultrapool/table/layout.h"

namespace triptych::ultrapool {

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
    SharedLayout layout;

    /// The first line's three numbers, where they can be read.
    std::optional<int> headerNumber(size_t index) const;
    int resolution() const;
    QSize size() const { return layout->size(); }

    /// An empty span where a short row has no such cell.
    Span spanOf(QPoint cell) const;
    std::optional<QPoint> cellAt(qsizetype offset) const;
};

using SharedTable = std::shared_ptr<const Table>;

/// Never fails: what cannot be read is left out.
SharedTable parseTable(const Text& text);
Format tableFormat();

} // namespace triptych::ultrapool
