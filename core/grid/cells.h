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

    /// What is left where a selection was moved or cut, and what a new row holds.
    virtual CellCode empty() const = 0;
    virtual CellCode painted(CellCode /*cell*/, CellCode brush) const { return brush; }
    virtual CellCode erased(CellCode /*cell*/) const { return empty(); }
    /// The brush that the picker takes from a cell.
    virtual CellCode picked(CellCode cell) const { return cell; }
    /// What the `nth` mirror image of a stroke is drawn with, from 1.
    virtual CellCode mirrored(CellCode brush, int /*nth*/) const { return brush; }
    /// The last word on a stroke that began on `before` and ended at `last`, such as that there is only one hero.
    virtual void finishStroke(Cells& /*after*/, const Cells& /*before*/, QPoint /*last*/) const {}

    /// The game's own text for some cells, for the clipboard, and back. Nothing if the text holds no cells.
    virtual QString toText(const Cells& cells) const = 0;
    virtual std::optional<Cells> fromText(const QString& text) const = 0;
};

/// For the undo step.
QString transformName(Transform transform);

/// The least rectangle that holds every difference between two grids of one size.
QRect changedArea(const Cells& before, const Cells& after);

} // namespace triptych
