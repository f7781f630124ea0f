#include "core/grid/drag.h"

#include "core/text/limits.h"
#include "core/text/tr.h"

namespace triptych {
namespace {

/// A drag that is a function of where the pointer is.
class FunctionDrag : public Drag {
public:
    FunctionDrag(QString name, std::function<GridState(QPoint)> update)
        : m_name(std::move(name)), m_update(std::move(update)) {}

    GridState update(QPoint cell) override { return m_update(cell); }
    QString name() const override { return m_name; }

private:
    QString m_name;
    std::function<GridState(QPoint)> m_update;
};

QString drawingName(Shape shape, const Ink& ink) {
    if (ink.erases)
        return Tr::tr("Erase");
    switch (shape) {
    case Shape::Freehand: return ink.stamp ? Tr::tr("Stamp") : Tr::tr("Paint");
    case Shape::Line: return Tr::tr("Line");
    case Shape::Rectangle:
    case Shape::Outline: return Tr::tr("Rectangle");
    case Shape::Flood: return Tr::tr("Fill");
    }
    Q_UNREACHABLE();
}

QPoint clampedTo(QRect rect, QPoint point) {
    return {std::max(rect.left(), std::min(point.x(), rect.right())),
            std::max(rect.top(), std::min(point.y(), rect.bottom()))};
}

GridState withStampPut(GridState state, const Stamp& stamp, QPoint topLeft) {
    stamp.putOn(state.cells, topLeft);
    state.selection = stamp.shape.movedTo(topLeft).within(state.cells.bounds());
    return state;
}

/// Where a stamp's corner may go so that none of it is lost over an edge.
QRect cornersInside(const Cells& cells, const Stamp& stamp) {
    return {QPoint(), cells.size() - stamp.cells.size() + QSize(1, 1)};
}

} // namespace

std::unique_ptr<Drag> drawDrag(GridState base, QPoint start, Shape shape, Ink ink, const CellRules& rules) {
    const QString name = drawingName(shape, ink);
    return std::make_unique<FunctionDrag>(name, [base = std::move(base), ink = std::move(ink), start, shape, &rules,
                                                 points = Points{start}](QPoint cell) mutable {
        const QRect bounds = base.cells.bounds();
        const QRect box = QRect::span(clampedTo(bounds, start), clampedTo(bounds, cell)) & QRect::span(start, cell);
        switch (shape) {
        case Shape::Freehand: std::ranges::copy(linePoints(points.back(), cell), std::back_inserter(points)); break;
        case Shape::Line: points = linePoints(start, cell); break;
        case Shape::Rectangle: points = filledPoints(box); break;
        case Shape::Outline: points = outlinePoints(box); break;
        case Shape::Flood: points = floodPoints(base.cells, cell); break;
        }
        const Stamping stamping =
            shape == Shape::Freehand || shape == Shape::Line ? Stamping::Whole : Stamping::Pattern;
        return GridState{inked(base.cells, points, ink, stamping, rules), base.selection, base.frame};
    });
}

std::unique_ptr<Drag> selectDrag(GridState base, QPoint start, SelectionKind kind, Combine combine, QRect object) {
    return std::make_unique<FunctionDrag>(Tr::tr("Select"), [base = std::move(base), start, kind, combine,
                                                             object](QPoint cell) {
        const QRect box = (cell == start && !object.isNull() ? object : QRect::span(start, cell)) & base.cells.bounds();
        const Selection picked = kind == SelectionKind::Same ? Selection(likePoints(base.cells, cell))
                                 : box.isEmpty()             ? Selection()
                                                             : Selection(box);
        GridState result = base;
        result.selection = combine == Combine::Replace ? picked
                           : combine == Combine::Add   ? base.selection.united(picked)
                                                       : base.selection.without(picked);
        return result;
    });
}

std::unique_ptr<Drag> moveDrag(GridState base, QPoint start, const CellRules& rules) {
    const Stamp stamp = Stamp::lifted(base.cells, base.selection, rules.empty());
    const QPoint hold = base.selection.bounds().topLeft() - start;
    return std::make_unique<FunctionDrag>(
        Tr::tr("Move"), [cleared = withSelectionCleared(std::move(base), rules), stamp, hold](QPoint cell) {
            return withStampPut(cleared, stamp, clampedTo(cornersInside(cleared.cells, stamp), cell + hold));
        });
}

std::unique_ptr<Drag> resizeDrag(GridState base, QPoint start, Qt::Edges edges, const CellRules& rules) {
    return std::make_unique<FunctionDrag>(
        Tr::tr("Resize"), [base = std::move(base), start, edges, &rules](QPoint cell) {
            const auto side = [](int cells) { return std::clamp(cells, 1, limits::kGridSide); };
            const QPoint by = cell - start;
            const QSize old = base.cells.size();
            QRect frame = base.cells.bounds();
            if (edges & Qt::LeftEdge)
                frame.setLeft(old.width() - side(old.width() - by.x()));
            if (edges & Qt::RightEdge)
                frame.setWidth(side(old.width() + by.x()));
            if (edges & Qt::TopEdge)
                frame.setTop(old.height() - side(old.height() - by.y()));
            if (edges & Qt::BottomEdge)
                frame.setHeight(side(old.height() + by.y()));
            return GridState{base.cells.reframed(frame, rules.empty()), {}, frame};
        });
}

std::unique_ptr<Drag> stretchDrag(GridState base, QPoint start, Qt::Edges edges, const CellRules& rules) {
    const QRect old = base.selection.bounds();
    const CellCode code = base.cells[old.topLeft()];
    return std::make_unique<FunctionDrag>(
        Tr::tr("Resize Object"),
        [cleared = withSelectionCleared(std::move(base), rules), old, code, start, edges](QPoint cell) {
            const QPoint by = cell - start;
            const QRect grid = cleared.cells.bounds();
            QRect object = old;
            if (edges & Qt::LeftEdge)
                object.setLeft(std::clamp(old.left() + by.x(), 0, old.right()));
            if (edges & Qt::RightEdge)
                object.setRight(std::clamp(old.right() + by.x(), old.left(), grid.right()));
            if (edges & Qt::TopEdge)
                object.setTop(std::clamp(old.top() + by.y(), 0, old.bottom()));
            if (edges & Qt::BottomEdge)
                object.setBottom(std::clamp(old.bottom() + by.y(), old.top(), grid.bottom()));
            return withStampPut(cleared, Stamp::of(Cells(object.size(), code)), object.topLeft());
        });
}

GridState withSelectionCleared(GridState state, const CellRules& rules) {
    for (const QPoint point : state.selection.points())
        state.cells[point] = rules.empty();
    return state;
}

GridState withSelectionTransformed(const GridState& state, Transform transform, const CellRules& rules) {
    const QRect old = state.selection.bounds();
    const Stamp stamp = Stamp::lifted(state.cells, state.selection, rules.empty()).transformed(transform);
    // Rounded toward zero, so that four turns end where they began.
    const QPoint corner =
        old.topLeft() + QPoint((old.width() - stamp.cells.width()) / 2, (old.height() - stamp.cells.height()) / 2);
    return withStampPut(withSelectionCleared(state, rules), stamp,
                        clampedTo(cornersInside(state.cells, stamp), corner));
}

} // namespace triptych
