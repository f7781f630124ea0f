#include "core/grid/shapes.h"

namespace triptych {

Points linePoints(QPoint from, QPoint to) {
    const QPoint way = to - from;
    const int steps = std::max(std::abs(way.x()), std::abs(way.y()));
    Points points{from};
    for (int step = 1; step <= steps; ++step)
        points.push_back(from + (QPointF(way) * step / steps).toPoint());
    return points;
}

Points filledPoints(QRect rect) {
    Points points;
    forEachPoint(rect, [&](QPoint point) { points.push_back(point); });
    return points;
}

Points outlinePoints(QRect rect) {
    Points points;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const int step = y == rect.top() || y == rect.bottom() ? 1 : std::max(1, rect.width() - 1);
        for (int x = rect.left(); x <= rect.right(); x += step)
            points.emplace_back(x, y);
    }
    return points;
}

Points floodPoints(const Cells& cells, QPoint start) {
    if (!cells.contains(start))
        return {};
    Grid<quint8> seen(cells.size());
    seen[start] = 1;
    Points points{start};
    for (size_t next = 0; next < points.size(); ++next) {
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            const QPoint point = points[next] + step;
            if (cells.contains(point) && cells[point] == cells[start] && !std::exchange(seen[point], 1))
                points.push_back(point);
        }
    }
    return points;
}

Points likePoints(const Cells& cells, QPoint sample) {
    Points points;
    if (cells.contains(sample)) {
        forEachPoint(cells.bounds(), [&](QPoint point) {
            if (cells[point] == cells[sample])
                points.push_back(point);
        });
    }
    return points;
}

} // namespace triptych
