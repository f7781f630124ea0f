#include "core/grid/toolbox.h"

namespace triptych {
namespace {

Combine combineOf(const Press& press) {
    if (press.modifiers & Qt::ControlModifier)
        return Combine::Subtract;
    return press.modifiers & Qt::ShiftModifier ? Combine::Add : Combine::Replace;
}

bool grabs(const Press& press, const Selection& selection) {
    return combineOf(press) == Combine::Replace && selection.contains(press.cell);
}

Shape shapeOf(Tool tool, const Press& press) {
    switch (tool) {
    case Tool::Fill: return Shape::Flood;
    case Tool::Line: return Shape::Line;
    case Tool::Rectangle: return press.modifiers & Qt::ShiftModifier ? Shape::Outline : Shape::Rectangle;
    default: return Shape::Freehand;
    }
}

} // namespace

bool Toolbox::picks(const Press& press) const {
    return !press.secondary && (tool == Tool::Pick || press.modifiers & Qt::AltModifier);
}

bool Toolbox::spans(const Press& press, const Selection& selection) const {
    return tool == Tool::Line || tool == Tool::Rectangle || tool == Tool::Select ||
           (selects() && grabs(press, selection));
}

std::unique_ptr<Drag> Toolbox::begin(GridState base, const Press& press, const CellRules& rules) const {
    if (selects() && !press.secondary) {
        if (grabs(press, base.selection))
            return moveDrag(std::move(base), press.cell, rules);
        if (tool == Tool::SelectSame)
            return selectDrag(std::move(base), press.cell, SelectionKind::Same, combineOf(press));
        if (!press.object.isNull() && combineOf(press) == Combine::Replace) {
            base.selection = Selection(press.object);
            return moveDrag(std::move(base), press.cell, rules);
        }
        return selectDrag(std::move(base), press.cell, SelectionKind::Rectangle, combineOf(press), press.object);
    }
    Ink used = ink;
    used.erases = press.secondary || tool == Tool::Eraser;
    return drawDrag(std::move(base), press.cell, shapeOf(tool, press), std::move(used), rules);
}

} // namespace triptych
