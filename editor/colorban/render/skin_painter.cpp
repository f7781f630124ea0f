#include "editor/colorban/render/skin_painter.h"

#include <QPainter>

namespace triptych::colorban {

bool isSokobanCell(Cell cell) {
    return std::ranges::all_of(cell.pieces(),
                               [](Breed piece) { return piece.colour == kBlack && piece.race != Race::HeroTarget; });
}

QSize pixelsOfTile(const QPainter& painter, QSizeF tile) {
    return (tile * painter.device()->devicePixelRatio()).toSize().expandedTo({1, 1});
}

void SkinPainter::paintOutside(QPainter& painter, const QRectF& rect, QSizeF tile) const {
    painter.fillRect(rect, m_skin->background());
    if (m_skin->isStandard())
        return;
    const QSize pixels = pixelsOfTile(painter, tile);
    QBrush brush(m_skin->outside(pixels));
    brush.setTransform(QTransform::fromScale(tile.width() / pixels.width(), tile.height() / pixels.height()));
    painter.fillRect(rect, brush);
}

void SkinPainter::setLevel(const Grid<Cell>& cells) {
    if (cells == m_cells)
        return;
    m_plan = floorPlanOf(cells);
    m_cells = cells;
    m_canPaintLevel = std::ranges::all_of(cells.cells(), isSokobanCell);
}

void SkinPainter::paintLevel(QPainter& painter, QRect area, QSizeF tile, bool withMovers) {
    if (const QSize pixels = pixelsOfTile(painter, tile); std::exchange(m_pixels, pixels) != pixels)
        m_terrains.clear();
    forEachPoint(area, [&](QPoint point) {
        if (const Terrain terrain = terrainAt(m_cells, m_plan, point); terrain != 0) {
            QImage& picture = m_terrains[terrain];
            if (picture.isNull())
                picture = m_skin->terrain(terrain, m_pixels);
            painter.drawImage(rectOfCell(point, tile), picture);
        }
        if (const std::optional<Breed> mover = m_cells[point].mover(); mover && withMovers)
            painter.drawImage(rectOfCell(point, tile),
                              m_skin->mover(mover->race, {.isHome = m_cells[point].fixture().has_value()}, m_pixels));
    });
}

} // namespace triptych::colorban
