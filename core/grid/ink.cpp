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

/// The stroke itself, then each of its images.
std::vector<Mirror> imagesOf(Mirror mirror) {
    std::vector<Mirror> images{{}};
    if (mirror.leftRight)
        images.push_back({true, false});
    if (mirror.topBottom)
        images.push_back({false, true});
    if (mirror.leftRight && mirror.topBottom)
        images.push_back(mirror);
    return images;
}

} // namespace

Cells inked(const Cells& base, const Points& points, const Ink& ink, Stamping stamping, const CellRules& rules) {
    const std::vector<Mark> marks = marksOf(points, ink, stamping);
    const std::vector<Mirror> images = imagesOf(ink.mirror);
    Cells result = base;
    // Backward, so that where the stroke meets an image of itself, the stroke wins.
    for (int nth = static_cast<int>(images.size()) - 1; nth >= 0; --nth) {
        for (const Mark& mark : marks) {
            if (!base.contains(mark.point))
                continue;
            const QPoint point(images[nth].leftRight ? base.width() - 1 - mark.point.x() : mark.point.x(),
                               images[nth].topBottom ? base.height() - 1 - mark.point.y() : mark.point.y());
            const CellCode code = nth == 0 ? mark.code : rules.mirrored(mark.code, nth);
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
