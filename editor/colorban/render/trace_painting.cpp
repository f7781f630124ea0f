#include "editor/colorban/render/trace_painting.h"

#include <QPainter>
#include <QPainterPath>
#include <cmath>

namespace triptych::colorban {
namespace {

/// Each is dark enough for white figures, and none is the green of a goal.
constexpr std::array kRouteColours{QColor(0xd8, 0x2c, 0x4b), QColor(0x1f, 0x6f, 0xe0), QColor(0x8e, 0x3f, 0xd0),
                                   QColor(0xd9, 0x62, 0x00), QColor(0x00, 0x86, 0x96), QColor(0xcc, 0x2f, 0x9a),
                                   QColor(0x6b, 0x75, 0x00), QColor(0x3c, 0x3f, 0xa8)};
constexpr QColor kBadgeInk(0x26, 0x2d, 0x3d);
/// Routes run side by side in these lanes, which are parts of a tile from its middle.
constexpr std::array kLanes{0.0, 0.13, -0.13, 0.26, -0.26};
constexpr double kFadedOpacity = 0.15;
/// A smaller tile has no room for figures.
constexpr double kSmallestLettered = 12;

QColor colourOfRoute(size_t index) {
    return kRouteColours[index % kRouteColours.size()];
}

void writeFigure(QPainter& painter, const QRectF& rect, int figure, double height, Qt::Alignment alignment) {
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(height * (figure < 100 ? 1 : 0.75))));
    painter.setFont(font);
    painter.drawText(rect, static_cast<int>(alignment) | Qt::TextDontClip, QString::number(figure));
}

void paintDisc(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    painter.setPen(QPen(Qt::white, std::max(1.0, radius / 7)));
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

void paintBadge(QPainter& painter, QPointF centre, double radius, const QColor& colour, int figure) {
    paintDisc(painter, centre, radius, colour);
    writeFigure(painter, {centre, centre}, figure, radius * (figure < 10 ? 1.35 : 1.1), Qt::AlignCenter);
}

/// From pale yellow to deep red. The scale is logarithmic, since a few cells of a long solution take most visits.
QColor heatColour(int visits, int most) {
    const double heat = most > 1 ? std::log(visits) / std::log(most) : 0;
    return QColor::fromHsvF(static_cast<float>(0.14 * (1 - heat)), static_cast<float>(0.55 + 0.35 * heat),
                            static_cast<float>(1 - 0.12 * heat), 0.8F);
}

void paintHeat(QPainter& painter, BoardPainter& boards, const Grid<Cell>& cells, const SolutionTrace& trace,
               QSizeF tile) {
    const double inset = tile.height() / 24;
    forEachPoint(trace.visits.bounds() & cells.bounds(), [&](QPoint point) {
        const int visits = trace.visits[point];
        if (visits == 0)
            return;
        const QRectF rect = rectOfCell(point, tile).adjusted(inset, inset, -inset, -inset);
        painter.setPen(Qt::NoPen);
        painter.setBrush(heatColour(visits, trace.mostVisits));
        painter.drawRoundedRect(rect, 2 * inset, 2 * inset);
        // The pieces stand on the heat, and not under it.
        for (const Breed piece : cells[point].pieces()) {
            if (piece.layer() != Layer::Ground)
                boards.paintMover(painter, {piece, point}, point, tile, {.isHome = cells[point].fixture().has_value()});
        }
        painter.setPen(kBadgeInk);
        if (tile.height() >= 2 * kSmallestLettered && !cells[point].mover())
            writeFigure(painter, rect.adjusted(0, 0, -inset, 0), visits, std::max(9.0, tile.height() / 4.6),
                        Qt::AlignRight | Qt::AlignBottom);
    });
}

/// Returns the line through the points, with its corners rounded.
QPainterPath roundedLine(const QPolygonF& points) {
    constexpr double kCorner = 0.3;
    QPainterPath path(points.front());
    for (qsizetype next = 1; next + 1 < points.size(); ++next) {
        path.lineTo(QLineF(points[next], points[next - 1]).pointAt(kCorner));
        path.quadTo(points[next], QLineF(points[next], points[next + 1]).pointAt(kCorner));
    }
    path.lineTo(points.back());
    return path;
}

/// `reach` is the part of the last step that the arrow covers.
void paintRoute(QPainter& painter, const BoxRoute& route, size_t index, QSizeF tile, double reach) {
    const double lane = kLanes[index % kLanes.size()];
    QPolygonF points;
    for (const QPoint cell : route.cells)
        points << rectOfCell(QPointF(cell) + QPointF(lane, lane), tile).center();
    const QLineF last(points[points.size() - 2], points.back());
    const QPointF tip = last.pointAt(reach);
    const QPointF along = (last.p2() - last.p1()) / last.length() * tile.height();
    const QPointF across(-along.y(), along.x());
    points.back() = tip - along * 0.2;
    const QPolygonF head{{tip, points.back() + across * 0.13, points.back() - across * 0.13}};
    const QPainterPath line = roundedLine(points);
    const double width = std::max(1.5, tile.height() / 14);
    for (const auto& [colour, edge] : {std::pair(QColor(Qt::white), width * 0.7), {colourOfRoute(index), 0.0}}) {
        painter.strokePath(line, QPen(colour, width + edge, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setPen(QPen(colour, edge + 0.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour);
        painter.drawPolygon(head);
        painter.drawEllipse(points.front(), width * 1.2, width * 1.2);
    }
}

void paintOrder(QPainter& painter, const BoxRoute& route, const QColor& colour, QSizeF tile) {
    const double side = tile.height();
    paintBadge(painter, rectOfCell(route.cells.back(), tile).center(), std::max(7.0, side * 0.27), colour, route.order);
    if (side >= 2 * kSmallestLettered && route.cells.front() != route.cells.back())
        paintBadge(painter, rectOfCell(route.cells.front(), tile).topLeft() + QPointF(side, side) * 0.2,
                   std::max(6.5, side * 0.17), colour, route.order);
}

void paintPadlock(QPainter& painter, QPoint cell, QSizeF tile) {
    const QPointF centre = rectOfCell(cell, tile).center();
    const double radius = tile.height() * 0.3;
    paintDisc(painter, centre, radius, kBadgeInk);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, radius * 0.16));
    painter.drawRoundedRect(QRectF(centre - QPointF(0.27, 0.55) * radius, QSizeF(0.54, 0.9) * radius), radius * 0.27,
                            radius * 0.27);
    painter.fillRect(QRectF(centre - QPointF(0.45, 0.1) * radius, QSizeF(0.9, 0.65) * radius), Qt::white);
}

} // namespace

void paintTrace(QPainter& painter, BoardPainter& boards, const Grid<Cell>& cells, const ShownTrace& shown,
                QSizeF tile) {
    if (!shown.trace)
        return;
    const std::vector<BoxRoute>& routes = shown.trace->routes;
    const auto isInFocus = [&](const BoxRoute& route) {
        return route.cells.front() == shown.focus || route.cells.back() == shown.focus;
    };
    const bool hasRoutes = shown.layers.testFlag(TraceLayer::Routes);
    const bool hasOrder = shown.layers.testFlag(TraceLayer::Order) && tile.height() >= kSmallestLettered;
    const double othersOpacity = std::ranges::any_of(routes, isInFocus) ? kFadedOpacity : 1;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (shown.layers.testFlag(TraceLayer::Heat))
        paintHeat(painter, boards, cells, *shown.trace, tile);
    if (shown.layers.testFlag(TraceLayer::Unmoved)) {
        for (const QPoint box : shown.trace->unmovedBoxes)
            paintPadlock(painter, box, tile);
    }
    for (size_t index = 0; hasRoutes && index < routes.size(); ++index) {
        painter.setOpacity(isInFocus(routes[index]) ? 1 : othersOpacity);
        paintRoute(painter, routes[index], index, tile, hasOrder && routes[index].order > 0 ? 0.72 : 1);
    }
    for (size_t index = 0; hasOrder && index < routes.size(); ++index) {
        painter.setOpacity(isInFocus(routes[index]) ? 1 : othersOpacity);
        if (routes[index].order > 0)
            paintOrder(painter, routes[index], colourOfRoute(index), tile);
    }
    painter.restore();
}

} // namespace triptych::colorban
