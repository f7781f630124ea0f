#pragma once

#include "core/grid/selection.h"

namespace triptych {

/// Cells to be put down elsewhere. Only those in `shape` count; its corner is (0, 0).
struct Stamp {
    Cells cells;
    Selection shape;

    static Stamp of(Cells cells);
    /// The selected cells; those between them are `empty`.
    static Stamp lifted(const Cells& from, const Selection& selection, CellCode empty);

    Stamp transformed(Transform transform) const;
    /// Puts it down with its corner at `topLeft`. What falls outside is left out.
    void putOn(Cells& target, QPoint topLeft) const;
    /// The cell that the pointer holds it by.
    QPoint grip() const { return {(cells.width() - 1) / 2, (cells.height() - 1) / 2}; }

    bool operator==(const Stamp&) const = default;
};

} // namespace triptych
