#pragma once

#include "core/colorban/playtest/playtest.h"
#include "editor/colorban/render/skin_painter.h"

class QPainter;

namespace triptych::colorban {

/// Paints boards in one look. The corner of cell (0, 0) is the painter's origin. Use one to a thread.
class BoardPainter {
public:
    enum class Showing {
        Play,    ///< as the game does at the start, with the floor outside the walls and the first hero marked
        Terrain, ///< the same without the movers
        Editing, ///< all cells, shaded where they are out of play, and with a token for what a mover hides
    };

    explicit BoardPainter(Look look = {});
    const Look& look() const { return m_look; }

    /// Paints the dress's backgrounds in `rect`, which is the board with its margin of one tile. As in the game, the
    /// page's image shows only where the board's own background lets it through.
    void paintPage(QPainter& painter, const QRectF& rect, QSizeF tile) const;
    /// Does the same for a board of that many cells, and fills the rest of `view` with the page's colour.
    void paintView(QPainter& painter, const QRectF& view, QSize cells, QSizeF tile) const;
    /// Paints the pieces of the cells in `area`, over what `paintPage` has painted.
    void paintBoard(QPainter& painter, const Grid<Cell>& cells, const Grid<quint8>& inPlay, QRect area, QSizeF tile,
                    Showing showing);
    /// Paints cells that are in no board, such as a brush.
    void paintLoose(QPainter& painter, const Grid<Cell>& cells, QSizeF tile);
    /// Paints one piece, as a rule a hero or a box. `place` is in cells, and need not be whole. Only a Sokoban skin
    /// shows the pose.
    void paintMover(QPainter& painter, const Mover& mover, QPointF place, QSizeF tile, Pose pose = {});

private:
    void prepare(const QPainter& painter, QSizeF tile);
    const QImage& sprite(Breed breed);
    void paintPiece(QPainter& painter, Breed breed, QPoint start, const QRectF& rect);
    void paintBackground(QPainter& painter, const QRectF& rect, QSizeF tile, const char* image) const;
    void paintSpecks(QPainter& painter, const Grid<Cell>& cells, QRect area, QSizeF tile, Showing showing);

    Look m_look;
    std::optional<SkinPainter> m_skin;
    QSet<std::pair<int, int>> m_cellsWithImages;
    QSize m_spriteSize;
    std::array<std::optional<QImage>, kBreeds> m_sprites;
};

/// Returns the size of a board with the margin of one tile that the game draws round it.
inline QSize withMargin(QSize cells) {
    return cells + QSize(2, 2);
}

/// Draws the heroes' ways over a board, each with a dot at its start.
void paintTrails(QPainter& painter, const std::vector<Trail>& trails, QSizeF tile);

/// Returns the largest tile of that shape with which the cells fit in `room`. It has whole pixels unless it is tiny.
QSizeF fittedTile(QSize cells, QSize shape, QSizeF room);

} // namespace triptych::colorban
