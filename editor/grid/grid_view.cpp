#include "editor/grid/grid_view.h"

#include <QtMath>

namespace triptych {
namespace {

constexpr double kSmallestTile = 0.1;
constexpr double kLargestTile = 256;
constexpr double kLargestFittedTile = 72;
/// From this size on a tile is whole pixels, so that all cells look alike and have no seams.
constexpr double kWholePixelsFrom = 6;
constexpr int kMostParts = 24;

} // namespace

QPointF GridView::inCells(QPointF pixel) const {
    return {(pixel.x() - m_origin.x()) / m_tile.width(), (pixel.y() - m_origin.y()) / m_tile.height()};
}

QPoint GridView::cellAt(QPointF pixel) const {
    const QPointF point = inCells(pixel);
    return {qFloor(point.x()), qFloor(point.y())};
}

QRectF GridView::rectOf(const QRectF& cells) const {
    return {m_origin.x() + cells.x() * m_tile.width(), m_origin.y() + cells.y() * m_tile.height(),
            cells.width() * m_tile.width(), cells.height() * m_tile.height()};
}

QRect GridView::cellsIn(const QRectF& pixels) const {
    return {cellAt(pixels.topLeft()), cellAt(pixels.bottomRight())};
}

void GridView::setHeight(double height) {
    m_height = std::clamp(height, kSmallestTile, kLargestTile);
    m_tile = {m_height * m_shape.width() / m_shape.height(), m_height};
    if (m_height >= kWholePixelsFrom)
        m_tile = {std::max(1.0, std::floor(m_tile.width())), std::floor(m_height)};
}

void GridView::fit(const QRectF& cells, QSizeF shape, const QRectF& room) {
    if (cells.isEmpty() || shape.isEmpty())
        return;
    m_shape = shape;
    setHeight(std::min({room.height() / cells.height(), room.width() / cells.width() * shape.height() / shape.width(),
                        kLargestFittedTile}));
    m_origin = (m_origin + room.center() - rectOf(cells).center()).toPoint();
}

void GridView::zoom(double factor, QPointF pixel) {
    const QPointF held = inCells(pixel);
    setHeight(m_height * factor);
    m_origin = (m_origin + pixel - rectOf({held, held}).topLeft()).toPoint();
}

QList<QRect> partsToPaint(const QRegion& pixels) {
    return pixels.rectCount() > kMostParts ? QList{pixels.boundingRect()} : QList<QRect>(pixels.begin(), pixels.end());
}

} // namespace triptych
