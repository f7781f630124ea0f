#pragma once

#include "core/colorban/rules/board.h"
#include "core/grid/cells.h"

namespace triptych::colorban {

/// Returns the brush that paints one piece.
constexpr CellCode brushOf(Breed breed) {
    return Cell().with(breed).bits();
}

/// Returns the cell's mover, else its fixture, else its ground.
Breed topPiece(Cell cell);

/// How the drawing tools treat a board: each piece goes to its own layer.
class BoardRules : public CellRules {
public:
    /// Turns on Sokoban's habits: placing the hero moves the only one, and painting floor clears a cell.
    void setSokoban(bool sokoban) { m_sokoban = sokoban; }

    CellCode empty() const override { return Cell().bits(); }
    CellCode painted(CellCode code, CellCode brush) const override;
    CellCode erased(CellCode code) const override;
    CellCode picked(CellCode code) const override { return brushOf(topPiece(Cell::fromBits(code))); }
    void finishStroke(Cells& after, const Cells& before, QPoint last) const override;
    QString toText(const Cells& cells) const override;
    std::optional<Cells> fromText(const QString& text) const override;

private:
    bool m_sokoban = false;
};

} // namespace triptych::colorban
