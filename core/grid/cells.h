#pragma once

#include "core/grid/transform.h"

#include <QString>
#include <optional>

namespace triptych {

/// What a game keeps in a cell. The tools only compare and copy it.
using CellCode = quint32;
using Cells = Grid<CellCode>;

/// What the drawing tools need to know of a game.
class CellRules {
public:
    virtual ~CellRules() = default;

    /// Returns what is left where a selection was moved or cut, and what a new row holds.
    virtual CellCode empty() const = 0;
    /// Returns what a cell holds once the brush has been over it.
    virtual CellCode painted(CellCode /*cell*/, CellCode brush) const { return brush; }
    /// Returns what a cell holds once the eraser has been over it.
    virtual CellCode erased(CellCode /*cell*/) const { return empty(); }
    /// Returns the brush that the picker takes from a cell.
    virtual CellCode picked(CellCode cell) const { return cell; }
    /// Returns the brush for the `nth` mirror image of a stroke, counted from 1.
    virtual CellCode mirrored(CellCode brush, int /*nth*/) const { return brush; }
    /// Returns what the image of a stroke is drawn with after this many quarter turns, from 1 to 3, of a symmetry that
    /// has all of them. The one image of a half turn is drawn as a first mirror image is.
    virtual CellCode turned(CellCode brush, int /*quarters*/) const { return brush; }
    /// Lets the game correct the result of a stroke that ended at `last`, for example so that there is only one hero.
    virtual void finishStroke(Cells& /*after*/, const Cells& /*before*/, QPoint /*last*/) const {}

    /// Returns the game's own text for some cells, for the clipboard.
    virtual QString toText(const Cells& cells) const = 0;
    /// Reads such a text, and returns nothing if it holds no cells.
    virtual std::optional<Cells> fromText(const QString& text) const = 0;
};

/// Returns the name of the undo step for a flip or a turn.
QString transformName(Transform transform);

/// Returns the smallest rectangle that holds every difference between two grids of one size.
QRect changedArea(const Cells& before, const Cells& after);

} // namespace triptych
