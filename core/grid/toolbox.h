#pragma once

#include "core/grid/drag.h"

namespace triptych {

enum class Tool { Brush, Eraser, Fill, Line, Rectangle, Select, SelectSame, Pick };

/// A press on the canvas, by the mouse or by the keyboard.
struct Press {
    QPoint cell;
    bool secondary = false; ///< True for the right button.
    Qt::KeyboardModifiers modifiers;
    /// The cells of the object that was pressed on, in a game that has objects. It is null for none.
    QRect object;
};

/// The chosen tool and its ink, which decide what a press begins.
struct Toolbox {
    Tool tool = Tool::Brush;
    Ink ink;

    bool selects() const { return tool == Tool::Select || tool == Tool::SelectSame; }
    /// Returns whether the press takes a cell as the brush, in place of beginning a drag.
    bool picks(const Press& press) const;
    /// Returns whether the gesture needs a second point, so that from the keyboard it takes Enter twice.
    bool spans(const Press& press, const Selection& selection) const;
    /// Returns the drag that this press begins.
    std::unique_ptr<Drag> begin(GridState base, const Press& press, const CellRules& rules) const;
};

} // namespace triptych
