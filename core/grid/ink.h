#pragma once

#include "core/grid/stamp.h"

#include <memory>

namespace triptych {

struct Mirror {
    bool leftRight = false;
    bool topBottom = false;
    bool operator==(const Mirror&) const = default;
};

/// What a drawing tool leaves on the cells that it passes.
struct Ink {
    CellCode brush = 0;
    std::shared_ptr<const Stamp> stamp; ///< used in place of the brush, if there is one
    bool erases = false;
    Mirror mirror;
};

/// How a stamp is used along a shape.
enum class Stamping {
    Whole,   ///< all of it at each point, as a brush
    Pattern, ///< repeated as tiles from the first point, and seen through the shape
};

/// `base` with the ink on `points` and on their mirror images. However often a cell is passed, it is inked once.
Cells inked(const Cells& base, const Points& points, const Ink& ink, Stamping stamping, const CellRules& rules);

} // namespace triptych
