#pragma once

#include "core/grid/selection.h"

namespace triptych {

/// Cells to be put down elsewhere. Only those in `shape` count; its corner is (0, 0).
struct Stamp {
    Cells cells;
    Selection shape;

    /// Returns a stamp of all these cells.
    static Stamp of(Cells cells);
    /// Returns a stamp of the selected cells. The cells between them are `empty`.
    static Stamp lifted(const Cells& from, const Selection& selection, CellCode empty);

    /// Returns the stamp flipped or turned.
    Stamp transformed(Transform transform) const;
    /// Puts the stamp down with its corner at `topLeft`. What falls outside `target` is left out.
    void putOn(Cells& target, QPoint topLeft) const;
    /// Returns the stamp's cell that lies under the pointer.
    QPoint grip() const { return {(cells.width() - 1) / 2, (cells.height() - 1) / 2}; }

    bool operator==(const Stamp&) const = default;
};

} // namespace triptych
