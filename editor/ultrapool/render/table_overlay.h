#pragma once

#include "core/grid/grid.h"

#include <QImage>
#include <optional>

class QPainter;

namespace triptych::ultrapool {

/// What the computer's games show on a table, over and under its objects.
struct TableOverlay {
    /// A ball's chance of being lost early.
    struct Risk {
        QPoint cell;
        double share = 0;
    };
    /// A ball that could go to another cell, or be put on the table.
    struct Move {
        int player = 0;
        std::optional<QPoint> from;
        QPoint to;
        QString label;
        bool isChosen = false; ///< The moves of the other candidates are painted faintly.
    };

    /// It has one pixel to a cell, and is null for none.
    QImage heat;
    std::vector<Risk> risks;
    std::vector<Move> moves;

    bool isEmpty() const { return heat.isNull() && risks.empty() && moves.empty(); }
};

/// Returns counts by cell as a heat map, in which the busier cell is the brighter.
QImage heatImage(const Grid<quint32>& counts);

/// Paints the heat map on the cloth, if it is for a table of this size.
void paintHeat(QPainter& painter, const TableOverlay& overlay, QSize tableSize, double cell);
/// Paints the risks on the balls in and near the area, and all moves as arrows.
void paintRisksAndMoves(QPainter& painter, const TableOverlay& overlay, QRect area, double cell);

} // namespace triptych::ultrapool
