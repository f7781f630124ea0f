#pragma once

#include "editor/colorban/render/sokoban_skin.h"

class QPainter;

namespace triptych::colorban {

/// Says whether a Sokoban skin can show all that the cell holds.
bool isSokobanCell(Cell cell);

/// Paints Sokoban levels in one skin, for a `BoardPainter`. It remembers the floor plan of the last level, and the
/// pictures of the last size.
class SkinPainter {
public:
    explicit SkinPainter(std::shared_ptr<const SokobanSkin> skin) : m_skin(std::move(skin)) {}

    /// Fills `rect` with what lies round the level.
    void paintOutside(QPainter& painter, const QRectF& rect, QSizeF tile) const;

    /// Takes the level that the next three are about. It is quick if that is the same as before.
    void setLevel(const Grid<Cell>& cells);
    /// Says whether the level has only Sokoban's pieces.
    bool canPaintLevel() const { return m_canPaintLevel; }
    bool isOutside(QPoint point) const { return m_plan[point] == Plot::Outside; }
    /// Paints the cells in `area`, with or without their movers.
    void paintLevel(QPainter& painter, QRect area, QSizeF tile, bool withMovers);

private:
    std::shared_ptr<const SokobanSkin> m_skin;
    Grid<Cell> m_cells;
    Grid<Plot> m_plan;
    bool m_canPaintLevel = true;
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
