#include "editor/colorban/render/analysis_marks.h"

#include <QPainter>

namespace triptych::colorban {
namespace {

constexpr QColor kFaultMark(0xe5, 0x1c, 0x23);
constexpr QColor kPartnerMark(0xe0, 0x80, 0x00);
constexpr QColor kNeedlessMark(0x6a, 0x3f, 0xc8);
constexpr int kMarkTintAlpha = 60;
/// These are parts of a tile's side.
constexpr double kMarkWidth = 0.08;
constexpr double kMinusInset = 0.33;

QRectF markedRect(QPoint cell, QSizeF tile, double inset) {
    const QRectF rect({cell.x() * tile.width(), cell.y() * tile.height()}, tile);
    return rect - QMarginsF(tile.width(), tile.height(), tile.width(), tile.height()) * inset;
}

void tintCell(QPainter& painter, QPoint cell, QSizeF tile, QColor colour) {
    colour.setAlpha(kMarkTintAlpha);
    painter.fillRect(markedRect(cell, tile, 0), colour);
}

// A white edge lets the line show on any skin.
template <typename Draw>
void drawEdged(QPainter& painter, QSizeF tile, const QColor& colour, Qt::PenStyle style, const Draw& draw) {
    const double width = std::max(1.5, kMarkWidth * std::min(tile.width(), tile.height()));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, width + 2, Qt::SolidLine, Qt::RoundCap));
    draw();
    painter.setPen(QPen(colour, width, style, Qt::RoundCap));
    draw();
}

void frameCells(QPainter& painter, std::span<const QPoint> cells, QSizeF tile, const QColor& colour,
                Qt::PenStyle style) {
    drawEdged(painter, tile, colour, style, [&] {
        constexpr int kCornerPercent = 25;
        for (const QPoint cell : cells)
            painter.drawRoundedRect(markedRect(cell, tile, kMarkWidth / 2), kCornerPercent, kCornerPercent,
                                    Qt::RelativeSize);
    });
}

} // namespace

void paintLossReason(QPainter& painter, const LossReason& reason, QSizeF tile) {
    painter.save();
    for (const QPoint cell : reason.area) {
        tintCell(painter, cell, tile, kFaultMark);
        painter.fillRect(markedRect(cell, tile, 0), QBrush(kFaultMark, Qt::BDiagPattern));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    frameCells(painter, reason.partners, tile, kPartnerMark, Qt::DotLine);
    frameCells(painter, reason.cells, tile, kFaultMark, Qt::SolidLine);
    painter.restore();
}

void paintNeedless(QPainter& painter, std::span<const QPoint> cells, QSizeF tile) {
    painter.save();
    for (const QPoint cell : cells)
        tintCell(painter, cell, tile, kNeedlessMark);
    painter.setRenderHint(QPainter::Antialiasing);
    drawEdged(painter, tile, kNeedlessMark, Qt::SolidLine, [&] {
        for (const QPoint cell : cells) {
            const QRectF sign = markedRect(cell, tile, kMinusInset);
            painter.drawLine(QPointF(sign.left(), sign.center().y()), QPointF(sign.right(), sign.center().y()));
        }
    });
    painter.restore();
}

} // namespace triptych::colorban
