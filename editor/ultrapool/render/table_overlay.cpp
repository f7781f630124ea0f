#include "editor/ultrapool/render/table_overlay.h"

#include "core/text/tr.h"
#include "editor/ultrapool/render/artwork.h"

#include <QPainter>

namespace triptych::ultrapool {
namespace {

/// On cells of fewer pixels the tags would hide the table.
constexpr double kSmallestCellWithTags = 12;
constexpr int kTagPixels = 11;
/// A tag reaches at most this many cells from its ball.
constexpr int kTagReach = 3;
/// A tag is amber, and red, if its risk is this much above the mean of all balls. In a short game every risk is high.
constexpr double kRaisedRisk = 0.08;
constexpr double kHighRisk = 0.18;
constexpr double kFaintOpacity = 0.55;

QPointF middleOf(QPoint place, double cell) {
    return (place + QPointF(0.5, 0.5)) * cell;
}

void paintTag(QPainter& painter, QPointF middle, const QString& text, const QColor& back, const QColor& fore) {
    QRectF box(QPointF(), QSizeF(painter.fontMetrics().horizontalAdvance(text) + 8, kTagPixels + 4));
    box.moveCenter(middle);
    painter.setPen(QColor(0, 0, 0, 150));
    painter.setBrush(back);
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(fore);
    painter.drawText(box, Qt::AlignCenter, text);
}

void paintRisk(QPainter& painter, const TableOverlay::Risk& risk, double mean, double cell) {
    const bool isHigh = risk.share >= mean + kHighRisk;
    const QColor back = isHigh                             ? QColor(0xc6, 0x28, 0x28)
                        : risk.share >= mean + kRaisedRisk ? QColor(0xff, 0xc1, 0x4d)
                                                           : QColor(Qt::white);
    paintTag(painter, middleOf(risk.cell, cell) + QPointF(0, cell * 0.3 + kTagPixels / 2.0 + 1),
             Tr::tr("%1%").arg(qRound(risk.share * 100)), back, isHigh ? Qt::white : Qt::black);
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, double cell, bool isBold) {
    const QPointF along = (to - from) / lengthOf(to - from);
    const QPointF aside(-along.y(), along.x());
    const double head = std::clamp(cell * 0.35, 5.0, 12.0);
    const QPointF tip = to - along * (cell * 0.45);
    const QList<QLineF> lines{{from + along * (cell * 0.3), tip},
                              {tip, tip - along * head + aside * head * 0.6},
                              {tip, tip - along * head - aside * head * 0.6}};
    const double width = isBold ? 3 : 1.5;
    painter.setPen(QPen(QColor(0, 0, 0, 160), width + 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(lines);
    painter.setPen(QPen(Qt::white, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(lines);
}

void paintMove(QPainter& painter, const TableOverlay::Move& move, double cell) {
    const QPointF to = middleOf(move.to, cell);
    painter.setOpacity(move.isChosen ? 1 : kFaintOpacity);
    if (move.from)
        paintArrow(painter, middleOf(*move.from, cell), to, cell, move.isChosen);
    const QRectF place(QPointF(move.to) * cell, QSizeF(cell, cell));
    painter.setOpacity(painter.opacity() * 0.8);
    paintBall(painter, place, move.player);
    painter.setPen(QPen(Qt::white, 1.5, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(place);
    painter.setOpacity(1);
}

} // namespace

QImage heatImage(const Grid<quint32>& counts) {
    // The colour goes by rank, because by count a few busy cells would leave all the others looking alike.
    std::vector<quint32> ranked(counts.cells().begin(), counts.cells().end());
    std::erase(ranked, 0);
    std::ranges::sort(ranked);
    QImage image(counts.size(), QImage::Format_ARGB32);
    forEachPoint(counts.bounds(), [&](QPoint cell) {
        const double rank = counts[cell] == 0
                                ? 0
                                : static_cast<double>(std::ranges::upper_bound(ranked, counts[cell]) - ranked.begin()) /
                                      static_cast<double>(ranked.size());
        const double warmth = rank * rank;
        image.setPixel(cell, qRgba(qRound(20 + 235 * rank), qRound(20 + 210 * warmth), qRound(70 + 20 * warmth), 215));
    });
    return image;
}

void paintHeat(QPainter& painter, const TableOverlay& overlay, QSize tableSize, double cell) {
    if (overlay.heat.size() != tableSize)
        return;
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(QPointF(), QSizeF(tableSize) * cell), overlay.heat);
    painter.restore();
}

void paintRisksAndMoves(QPainter& painter, const TableOverlay& overlay, QRect area, double cell) {
    if (overlay.risks.empty() && overlay.moves.empty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(kTagPixels);
    font.setBold(true);
    painter.setFont(font);
    double mean = 0;
    for (const TableOverlay::Risk& risk : overlay.risks)
        mean += risk.share / static_cast<double>(overlay.risks.size());
    area.adjust(-kTagReach, -kTagReach, kTagReach, kTagReach);
    for (const TableOverlay::Risk& risk : overlay.risks) {
        if (cell >= kSmallestCellWithTags && area.contains(risk.cell))
            paintRisk(painter, risk, mean, cell);
    }
    for (const bool chosen : {false, true}) {
        for (const TableOverlay::Move& move : overlay.moves) {
            if (move.isChosen == chosen)
                paintMove(painter, move, cell);
        }
        for (const TableOverlay::Move& move : overlay.moves) {
            // The label goes on the side that the arrow does not come from.
            const double side = move.from && move.from->y() < move.to.y() ? 1 : -1;
            if (move.isChosen == chosen && !move.label.isEmpty())
                paintTag(painter, middleOf(move.to, cell) + QPointF(0, side * (cell / 2 + kTagPixels - 2)), move.label,
                         chosen ? QColor(Qt::white) : QColor(0x20, 0x28, 0x30), chosen ? Qt::black : Qt::white);
        }
    }
    painter.restore();
}

} // namespace triptych::ultrapool
