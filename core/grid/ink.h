#pragma once

#include "core/grid/stamp.h"

#include <memory>

namespace triptych {

/// The axes about which each stroke is repeated.
struct Mirror {
    bool leftRight = false;
    bool topBottom = false;
    bool operator==(const Mirror&) const = default;
};

/// What a drawing tool leaves on the cells that it passes.
struct Ink {
    CellCode brush = 0;
    std::shared_ptr<const Stamp> stamp; ///< If there is one, it is used in place of the brush.
    bool erases = false;
    Mirror mirror;
};

/// How a stamp is used along a shape.
enum class Stamping {
    Whole,   ///< All of the stamp is put down at each point.
    Pattern, ///< The stamp is tiled from the first point, and only the shape's cells are taken.
};

/// Returns `base` with the ink on `points` and on their mirror images. A cell that is passed twice is inked once.
Cells inked(const Cells& base, const Points& points, const Ink& ink, Stamping stamping, const CellRules& rules);

} // namespace triptych
