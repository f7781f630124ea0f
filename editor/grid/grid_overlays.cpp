#include "editor/grid/grid_overlays.h"

#include "editor/shell/look/theme.h"

#include <QPainter>

namespace triptych {
namespace {

constexpr double kSmallestTileWithLines = 7;
constexpr int kMostRuns = 200;

void paintEdgedLines(QPainter& painter, const QList<QLineF>& lines, const QColor& color, Qt::PenStyle style) {
    painter.setPen(QPen(QColor(0, 0, 0, 170), 3));
    painter.drawLines(lines);
    painter.setPen(QPen(color, 1, style));
    painter.drawLines(lines);
}

/// Returns each handle's edges and pixels. They lie just outside the object, so that a small one can still be grabbed.
std::vector<std::pair<Qt::Edges, QRectF>> objectHandles(const QRectF& object) {
    constexpr double kHalfSide = 3.5;
    const QRectF ring = object.adjusted(-kHalfSide, -kHalfSide, kHalfSide, kHalfSide);
    std::vector<std::pair<Qt::Edges, QRectF>> handles;
    for (const auto& [across, x] :
         {std::pair(Qt::Edges(Qt::LeftEdge), ring.left()), {Qt::RightEdge, ring.right()}, {{}, ring.center().x()}}) {
        for (const auto& [down, y] : {std::pair(Qt::Edges(Qt::TopEdge), ring.top()),
                                      {Qt::BottomEdge, ring.bottom()},
                                      {{}, ring.center().y()}}) {
            if (across || down)
                handles.emplace_back(across | down, QRectF(x - kHalfSide, y - kHalfSide, 2 * kHalfSide, 2 * kHalfSide));
        }
    }
    return handles;
}

} // namespace

void paintObjectHandles(QPainter& painter, const QRectF& object) {
    painter.setPen(QColor(0, 0, 0, 200));
    painter.setBrush(Qt::white);
    for (const auto& [edges, pixels] : objectHandles(object))
        painter.drawRect(pixels);
}

Qt::Edges objectHandleAt(const QRectF& object, QPointF pixel) {
    // A handle can be grabbed from a little beyond what is painted.
    constexpr double kSlack = 3;
    for (const auto& [edges, pixels] : objectHandles(object)) {
        if (pixels.adjusted(-kSlack, -kSlack, kSlack, kSlack).contains(pixel))
            return edges;
    }
    return {};
}

void paintGridLines(QPainter& painter, const GridView& view, QRect cells) {
    if (view.tile().height() < kSmallestTileWithLines || cells.isEmpty())
        return;
    const QRectF area = view.rectOf(cells);
    const QColor line(0, 0, 0, 34);
    for (int x = 0; x < cells.width(); ++x)
        painter.fillRect(QRectF(area.left() + x * view.tile().width(), area.top(), 1, area.height()), line);
    for (int y = 0; y < cells.height(); ++y)
        painter.fillRect(QRectF(area.left(), area.top() + y * view.tile().height(), area.width(), 1), line);
}

void paintSymmetry(QPainter& painter, const GridView& view, QSize size, Symmetry symmetry) {
    const QRectF area = view.rectOf({{}, size});
    QList<QLineF> axes;
    if (symmetry.leftRight)
        axes.emplace_back(area.center().x(), area.top(), area.center().x(), area.bottom());
    if (symmetry.topBottom)
        axes.emplace_back(area.left(), area.center().y(), area.right(), area.center().y());
    if (symmetry.turn != Symmetry::Turn::None) {
        // There is one spoke for each image. A quarter turn also shows the square within which all of them fit.
        const QPointF across(view.tile().width(), 0);
        const QPointF down(0, view.tile().height());
        axes = {{area.center() - across - down, area.center() + across + down}};
        if (symmetry.turn == Symmetry::Turn::Quarter) {
            const int side = std::min(size.width(), size.height());
            const QRect middle((size.width() - side) / 2, (size.height() - side) / 2, side, side);
            const QPolygonF square = view.rectOf(QRectF(middle));
            axes.emplace_back(area.center() + across - down, area.center() - across + down);
            for (int corner = 0; corner < 4 && size.width() != size.height(); ++corner)
                axes.emplace_back(square[corner], square[corner + 1]);
        }
    }
    paintEdgedLines(painter, axes, QColor(0xff, 0xd7, 0x5e), Qt::DashLine);
}

void paintSelection(QPainter& painter, const GridView& view, const Selection& selection, QRect visible) {
    const QRect area = selection.bounds() & visible;
    QList<QLineF> edges;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(), runStart = x; x <= area.right(); ++x) {
            if (!selection.contains({x, y})) {
                runStart = x + 1;
                continue;
            }
            const QRectF cell = view.rectOf({QPointF(x, y), QSizeF(1, 1)});
            if (x == area.right() || !selection.contains({x + 1, y}))
                painter.fillRect(view.rectOf(QRectF(runStart, y, x - runStart + 1, 1)), QColor(120, 180, 255, 70));
            if (!selection.contains({x - 1, y}))
                edges.emplace_back(cell.topLeft(), cell.bottomLeft());
            if (!selection.contains({x + 1, y}))
                edges.emplace_back(cell.topRight(), cell.bottomRight());
            if (!selection.contains({x, y - 1}))
                edges.emplace_back(cell.topLeft(), cell.topRight());
            if (!selection.contains({x, y + 1}))
                edges.emplace_back(cell.bottomLeft(), cell.bottomRight());
        }
    }
    paintEdgedLines(painter, edges, Qt::white, Qt::SolidLine);
}

void paintOutline(QPainter& painter, const QRectF& rect, const QColor& color, double width) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 130), width + 2));
    painter.drawRect(rect);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rect);
}

void paintGrips(QPainter& painter, const QRectF& outside, Qt::Edges active) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF ring = outside.adjusted(-7, -7, 7, 7);
    const QPointF across(14, 0);
    const QPointF down(0, 14);
    const QPointF middle = ring.center();
    for (const auto& [edge, centre, half] : {std::tuple(Qt::LeftEdge, QPointF(ring.left(), middle.y()), down),
                                             std::tuple(Qt::RightEdge, QPointF(ring.right(), middle.y()), down),
                                             std::tuple(Qt::TopEdge, QPointF(middle.x(), ring.top()), across),
                                             std::tuple(Qt::BottomEdge, QPointF(middle.x(), ring.bottom()), across)}) {
        painter.setPen(QPen(themeColor(active & edge ? Tone::Accent : Tone::Quiet), active & edge ? 6 : 4,
                            Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre - half, centre + half);
    }
    painter.restore();
}

QRegion changedPixels(const GridView& view, const Cells& before, const Cells& after) {
    const QRect area = changedArea(before, after);
    QRegion pixels;
    int runs = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const int start = x;
            while (x <= area.right() && before[{x, y}] != after[{x, y}])
                ++x;
            if (x > start && ++runs > kMostRuns)
                return view.rectOf(area).toAlignedRect();
            if (x > start)
                pixels += view.rectOf(QRectF(start, y, x - start, 1)).toAlignedRect();
        }
    }
    return pixels;
}

} // namespace triptych
