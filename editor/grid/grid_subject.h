#pragma once

#include "core/grid/cells.h"

#include <QSizeF>

class QPainter;

namespace triptych {

/// The level that a grid editor edits: all that the canvas and the tools need from a game.
class GridSubject {
public:
    virtual ~GridSubject() = default;

    /// Returns the cells as the document has them. There are none for a level that cannot be read.
    virtual const Cells& cells() const = 0;
    virtual const CellRules& rules() const = 0;
    virtual bool isEditable() const { return true; }

    /// Shows these cells, of any size, in place of the document's: on the canvas, in the play-test and to the analysis.
    /// Null goes back to the document's. The game calls GridCanvas::refresh() with what now looks different.
    virtual void preview(const Cells* cells) = 0;
    /// Gives the document these cells as one step. After this and the next two, the game calls
    /// GridSession::cellsChanged().
    virtual void commit(const QString& stepName, const Cells& cells) = 0;
    /// Crops or enlarges the level to `frame`, as one step.
    virtual void reframe(QRect frame) = 0;
    /// Flips or turns the whole level, as one step.
    virtual void transform(Transform transform) = 0;

    /// Says whether the game's cells form objects that a click selects whole.
    virtual bool hasObjects() const { return false; }
    /// Returns the cells of the document's object at this cell, or a null rectangle if there is none.
    virtual QRect objectAt(QPoint /*cell*/) const { return {}; }
    /// Says whether an object of this code may be any rectangle.
    virtual bool isResizable(CellCode /*code*/) const { return false; }

    /// Returns the proportions of a cell.
    virtual QSizeF tileShape() const { return {1, 1}; }
    /// Returns how many cells paint() draws beyond the edges, for a frame.
    virtual double frameWidth() const { return 0; }
    /// Paints at least `area` of what is shown. The corner of cell (0, 0) is the painter's origin.
    virtual void paint(QPainter& painter, QRect area, QSizeF tile) const = 0;
    /// Paints cells that are in no level, such as a stamp.
    virtual void paintLoose(QPainter& painter, const Cells& cells, QSizeF tile) const = 0;
    /// Returns what is in the cell, in words for the status bar.
    virtual QString describe(QPoint cell) const = 0;
    /// Returns the brush that a key from 0 to 9 picks while `brush` is the chosen one.
    virtual std::optional<CellCode> brushForDigit(int digit, CellCode brush) const = 0;
};

} // namespace triptych
