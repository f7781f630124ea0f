#pragma once

#include "core/grid/drag.h"

namespace triptych {

enum class Tool { Brush, Eraser, Fill, Line, Rectangle, Select, SelectSame, Pick };

/// A press on the canvas, by the mouse or by the keyboard.
struct Press {
    QPoint cell;
    bool secondary = false; ///< the right button
    Qt::KeyboardModifiers modifiers;
};

/// The tool in hand and its ink, and so what a press begins.
struct Toolbox {
    Tool tool = Tool::Brush;
    Ink ink;

    bool selects() const { return tool == Tool::Select || tool == Tool::SelectSame; }
    /// Whether the press takes a cell as the brush, in place of beginning a drag.
    bool picks(const Press& press) const;
    /// Whether the gesture needs a second point, so that from the keyboard it takes Enter twice.
    bool spans(const Press& press, const Selection& selection) const;
    std::unique_ptr<Drag> begin(Sketch base, const Press& press, const CellRules& rules) const;
};

} // namespace triptych
