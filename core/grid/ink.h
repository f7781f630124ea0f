#pragma once

#include "core/grid/stamp.h"

#include <memory>

namespace triptych {

/// How each stroke is repeated: in one mirror or both, or by turns about the grid's middle.
struct Symmetry {
    enum class Turn { None, Half, Quarter };

    bool leftRight = false;
    bool topBottom = false;
    /// With a turn, the mirrors are not used.
    Turn turn = Turn::None;
    bool operator==(const Symmetry&) const = default;
};

/// What a drawing tool leaves on the cells that it passes.
struct Ink {
    CellCode brush = 0;
    std::shared_ptr<const Stamp> stamp; ///< If there is one, it is used in place of the brush.
    bool erases = false;
    Symmetry symmetry;
};

/// How a stamp is used along a shape.
enum class Stamping {
    Whole,   ///< All of the stamp is put down at each point.
    Pattern, ///< The stamp is tiled from the first point, and only the shape's cells are taken.
};

/// Returns `base` with the ink on `points` and on their images under its symmetry. A cell that is passed twice is inked
/// once.
Cells inked(const Cells& base, const Points& points, const Ink& ink, Stamping stamping, const CellRules& rules);

} // namespace triptych
