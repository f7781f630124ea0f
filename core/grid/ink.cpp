#include "core/grid/ink.h"

namespace triptych {
namespace {

struct Mark {
    QPoint point;
    CellCode code;
};

int wrapped(int value, int size) {
    return (value % size + size) % size;
}

std::vector<Mark> marksOf(const Points& points, const Ink& ink, Stamping stamping) {
    std::vector<Mark> marks;
    marks.reserve(points.size());
    const Stamp* stamp = ink.erases ? nullptr : ink.stamp.get();
    const Points shape = stamp && stamping == Stamping::Whole ? stamp->shape.points() : Points();
    std::optional<QPoint> lastPut;
    for (const QPoint point : points) {
        if (!stamp) {
            marks.push_back({point, ink.brush});
        } else if (stamping == Stamping::Pattern) {
            const QPoint from = point - points.front();
            const QPoint part(wrapped(from.x(), stamp->cells.width()), wrapped(from.y(), stamp->cells.height()));
            if (stamp->shape.contains(part))
                marks.push_back({point, stamp->cells[part]});
        } else if (!lastPut || !stamp->cells.bounds().intersects(stamp->cells.bounds().translated(point - *lastPut))) {
            // A dragged stamp is put down again once it is clear of the last one, so that it does not smear.
            lastPut = point;
            for (const QPoint part : shape)
                marks.push_back({point - stamp->grip() + part, stamp->cells[part]});
        }
    }
    return marks;
}

int imageCount(Symmetry symmetry) {
    if (symmetry.turn != Symmetry::Turn::None)
        return symmetry.turn == Symmetry::Turn::Half ? 2 : 4;
    return (symmetry.leftRight ? 2 : 1) * (symmetry.topBottom ? 2 : 1);
}

/// Returns the `nth` image of a mark, of which the 0th is the mark itself. A quarter turn can take it off a grid that
/// is not square.
Mark imageOf(Mark mark, int nth, Symmetry symmetry, QSize size, const CellRules& rules) {
    if (nth == 0)
        return mark;
    const QPoint last(size.width() - 1, size.height() - 1);
    if (symmetry.turn == Symmetry::Turn::Half)
        return {last - mark.point, rules.mirrored(mark.code, 1)};
    if (symmetry.turn == Symmetry::Turn::Quarter) {
        // Where the sides differ by an odd number the turn falls between cells. The third image is taken from the
        // first, so that the half turn stays exact.
        const int shift = (last.x() - last.y()) / 2;
        const QPoint first(last.y() - mark.point.y() + shift, mark.point.x() - shift);
        return {nth == 1 ? first : last - (nth == 2 ? mark.point : first), rules.turned(mark.code, nth)};
    }
    const bool across = symmetry.leftRight && nth != 2;
    const bool down = !symmetry.leftRight || nth >= 2;
    return {{across ? last.x() - mark.point.x() : mark.point.x(), down ? last.y() - mark.point.y() : mark.point.y()},
            rules.mirrored(mark.code, nth)};
}

} // namespace

Cells inked(const Cells& base, const Points& points, const Ink& ink, Stamping stamping, const CellRules& rules) {
    const std::vector<Mark> marks = marksOf(points, ink, stamping);
    Cells result = base;
    // Backward, so that where the stroke meets an image of itself, the stroke wins.
    for (int nth = imageCount(ink.symmetry) - 1; nth >= 0; --nth) {
        for (const Mark& mark : marks) {
            const auto [point, code] = imageOf(mark, nth, ink.symmetry, base.size(), rules);
            if (!base.contains(mark.point) || !base.contains(point))
                continue;
            result[point] = ink.erases  ? rules.erased(base[point])
                            : ink.stamp ? code
                                        : rules.painted(base[point], code);
        }
    }
    const auto lastInside =
        std::find_if(points.rbegin(), points.rend(), [&](QPoint point) { return base.contains(point); });
    if (!ink.erases && lastInside != points.rend())
        rules.finishStroke(result, base, *lastInside);
    return result;
}

} // namespace triptych
