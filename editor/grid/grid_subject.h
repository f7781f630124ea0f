#pragma once

#include "core/grid/cells.h"

#include <QSizeF>

class QPainter;

namespace triptych {

/// The level that a grid editor edits: all that the canvas and the tools need from a game.
class GridSubject {
public:
    virtual ~GridSubject() = default;

    /// As the document has them. They may be none, for a level that cannot be read.
    virtual const Cells& cells() const = 0;
    virtual const CellRules& rules() const = 0;
    virtual bool isEditable() const { return true; }

    /// Shows these cells, of any size, in place of the document's: on the canvas, in the play-test and to the analysis.
    /// Null goes back to the document's. The game calls GridCanvas::refresh() with what now looks different.
    virtual void preview(const Cells* cells) = 0;
    /// These three change the document, as one step each. The game then calls GridSession::cellsChanged().
    virtual void commit(const QString& stepName, const Cells& cells) = 0;
    virtual void reframe(QRect frame) = 0;
    virtual void transform(Transform transform) = 0;

    /// The proportions of a cell.
    virtual QSizeF tileShape() const { return {1, 1}; }
    /// How many cells paint() draws beyond the edges, for a frame.
    virtual double frameWidth() const { return 0; }
    /// Paints at least `area` of what is shown. The corner of cell (0, 0) is the painter's origin.
    virtual void paint(QPainter& painter, QRect area, QSizeF tile) const = 0;
    /// Paints cells that are in no level, such as a stamp.
    virtual void paintLoose(QPainter& painter, const Cells& cells, QSizeF tile) const = 0;
    /// What is in the cell, for the status bar.
    virtual QString describe(QPoint cell) const = 0;
    /// The brush that a key from 0 to 9 picks, given the one in hand.
    virtual std::optional<CellCode> brushForDigit(int digit, CellCode brush) const = 0;
};

} // namespace triptych
