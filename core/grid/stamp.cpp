#include "core/grid/stamp.h"

namespace triptych {

Stamp Stamp::of(Cells cells) {
    const Selection all(cells.bounds());
    return {std::move(cells), all};
}

Stamp Stamp::lifted(const Cells& from, const Selection& selection, CellCode empty) {
    Stamp stamp{Cells(selection.bounds().size(), empty), selection.movedTo({})};
    for (const QPoint point : selection.points())
        stamp.cells[point - selection.bounds().topLeft()] = from[point];
    return stamp;
}

Stamp Stamp::transformed(Transform transform) const {
    return {triptych::transformed(cells, transform), shape.transformed(transform)};
}

void Stamp::putOn(Cells& target, QPoint topLeft) const {
    forEachPoint(cells.bounds() & target.bounds().translated(-topLeft), [&](QPoint point) {
        if (shape.contains(point))
            target[point + topLeft] = cells[point];
    });
}

} // namespace triptych
