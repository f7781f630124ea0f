#include "core/grid/selection.h"

namespace triptych {

Selection::Selection(const Points& points) {
    if (points.empty())
        return;
    QPoint last = m_origin = points.front();
    for (const QPoint point : points) {
        m_origin = {std::min(m_origin.x(), point.x()), std::min(m_origin.y(), point.y())};
        last = {std::max(last.x(), point.x()), std::max(last.y(), point.y())};
    }
    m_mask = Grid<quint8>(QRect(m_origin, last).size());
    for (const QPoint point : points)
        m_mask[point - m_origin] = 1;
}

Points Selection::points() const {
    Points points;
    forEachPoint(m_mask.bounds(), [&](QPoint point) {
        if (m_mask[point])
            points.push_back(point + m_origin);
    });
    return points;
}

Selection Selection::united(const Selection& other) const {
    Points all = points();
    std::ranges::copy(other.points(), std::back_inserter(all));
    return Selection(all);
}

Selection Selection::without(const Selection& other) const {
    Points kept = points();
    std::erase_if(kept, [&](QPoint point) { return other.contains(point); });
    return Selection(kept);
}

Selection Selection::within(QRect rect) const {
    if (rect.contains(bounds()))
        return *this;
    Points kept = points();
    std::erase_if(kept, [&](QPoint point) { return !rect.contains(point); });
    return Selection(kept);
}

Selection Selection::movedTo(QPoint topLeft) const {
    Selection moved = *this;
    moved.m_origin = isEmpty() ? QPoint() : topLeft;
    return moved;
}

Selection Selection::transformed(Transform transform) const {
    Selection result = *this;
    result.m_mask = triptych::transformed(m_mask, transform);
    return result;
}

} // namespace triptych
