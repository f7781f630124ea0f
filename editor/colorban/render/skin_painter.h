#pragma once

#include "editor/colorban/render/sokoban_skin.h"

class QPainter;

namespace triptych::colorban {

/// Paints Sokoban levels in one skin, for a `BoardPainter`. It remembers the floor plan of the last level, and the
/// pictures of the last size.
class SkinPainter {
public:
    explicit SkinPainter(std::shared_ptr<const SokobanSkin> skin) : m_skin(std::move(skin)) {}

    /// Fills `rect` with what lies round the level.
    void paintOutside(QPainter& painter, const QRectF& rect, QSizeF tile) const;
    /// Paints the cells in `area`, with or without their movers.
    void paintLevel(QPainter& painter, const Grid<Cell>& cells, QRect area, QSizeF tile, bool withMovers);
    /// Says whether the cell lies outside the level that was last painted.
    bool isOutside(QPoint point) const { return m_plan[point] == Plot::Outside; }
    /// Takes the level that `isOutside` speaks of, without painting it.
    void setLevel(const Grid<Cell>& cells);

private:
    std::shared_ptr<const SokobanSkin> m_skin;
    Grid<Cell> m_cells;
    Grid<Plot> m_plan;
    QSize m_pixels;
    QHash<Terrain, QImage> m_terrains;
};

/// Returns the rectangle of a cell, whose place need not be whole.
inline QRectF rectOfCell(QPointF cell, QSizeF tile) {
    return {{cell.x() * tile.width(), cell.y() * tile.height()}, tile};
}

/// Returns the size in the device's pixels that a picture needs to fill a tile.
QSize pixelsOfTile(const QPainter& painter, QSizeF tile);

} // namespace triptych::colorban
