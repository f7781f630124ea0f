#pragma once

#include "core/ultrapool/table/table.h"
#include "editor/ultrapool/render/skin.h"

namespace triptych::ultrapool {

/// How many cells wide the rails are drawn.
inline constexpr double kRailWidth = 0.8;

/// Paints tables, with the corner of cell (0, 0) at the painter's origin. It keeps the pictures that it has made for
/// one size of cell, so each view should have its own.
class TablePainter {
public:
    /// Paints with these images from here on. The editor's own artwork stands in for a null skin, and for what a skin
    /// lacks.
    void setSkin(std::shared_ptr<const Skin> skin);

    void paintRailsAndCloth(QPainter& painter, QSize size, double cell) const;
    /// Paints the blocks in the area, as ready unless `blockStates` says otherwise.
    void paintBlocks(QPainter& painter, const TableLayout& layout, QRect area, double cell,
                     const std::map<int, BlockState>& blockStates = {});
    /// Paints the balls where they are drawn, and any unknown symbols.
    void paintOpeningBalls(QPainter& painter, const TableLayout& layout, QRect area, double cell);
    void paintBallInPlay(QPainter& painter, const BallState& ball, double cell);
    /// Shows where a clump splits into blocks.
    static void paintSplits(QPainter& painter, const TableLayout& layout, QRect area, double cell);

private:
    template <typename Draw>
    void paintCached(QPainter& painter, const QRectF& rect, double cell, int what, const Draw& draw);
    void paintPlayer(QPainter& painter, const QRectF& rect, double cell, int player);

    std::shared_ptr<const Skin> m_skin;
    double m_cell = 0; ///< in the device's pixels
    std::map<std::array<int, 3>, QImage> m_cache;
};

/// Paints the whole table into an image of this size, or with none at the table's resolution. It fails beyond the size
/// limit.
Result<QImage> renderTable(const Table& table, std::optional<QSize> size, std::shared_ptr<const Skin> skin = nullptr);

} // namespace triptych::ultrapool
