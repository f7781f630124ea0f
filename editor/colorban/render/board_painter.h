#pragma once

#include "core/colorban/playtest/playtest.h"
#include "editor/colorban/render/look.h"

class QPainter;

namespace triptych::colorban {

/// Paints boards in one look. The corner of cell (0, 0) is the painter's origin. Use one to a thread.
class BoardPainter {
public:
    enum class Showing {
        Play,    ///< as the game does: no bare floor outside the walls
        Terrain, ///< the same without the movers
        Editing, ///< all cells, shaded where they are out of play, and with a token for what a mover hides
    };

    explicit BoardPainter(Look look = {});
    const Look& look() const { return m_look; }

    /// The page's colour and image, round a board.
    void paintPage(QPainter& painter, const QRectF& rect, QSizeF tile) const;
    void paintBoard(QPainter& painter, const Grid<Cell>& cells, const Grid<quint8>& inPlay, QRect area, QSizeF tile,
                    Showing showing);
    /// Cells that are in no board, such as a brush.
    void paintLoose(QPainter& painter, const Grid<Cell>& cells, QSizeF tile);
    /// `place` is in cells, and need not be whole.
    void paintMover(QPainter& painter, const Mover& mover, QPointF place, QSizeF tile);

private:
    void prepare(const QPainter& painter, QSizeF tile);
    const QImage& sprite(Breed breed);
    void paintPiece(QPainter& painter, Breed breed, QPoint start, const QRectF& rect);
    void paintBackground(QPainter& painter, const QRectF& rect, QSizeF tile, const char* colour,
                         const char* image) const;
    void paintSpecks(QPainter& painter, const Grid<Cell>& cells, const Grid<quint8>& inPlay, QRect area, QSizeF tile,
                     Showing showing);

    Look m_look;
    QSet<std::pair<int, int>> m_cellsWithImages;
    QSize m_spriteSize;
    std::array<std::optional<QImage>, kBreeds> m_sprites;
};

/// Draws the heroes' ways over a board, each with a dot at its start.
void paintTrails(QPainter& painter, const std::vector<Trail>& trails, QSizeF tile);

/// The largest tile of that shape with which the cells fit in `room`; whole pixels, unless it is tiny.
QSizeF fittedTile(QSize cells, QSize shape, QSizeF room);

} // namespace triptych::colorban
