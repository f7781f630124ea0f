#pragma once

#include "editor/colorban/play/piece_motion.h"
#include "editor/colorban/play/play_driver.h"
#include "editor/colorban/play/play_pointer.h"
#include "editor/colorban/render/board_painter.h"

#include <QWidget>

namespace triptych::colorban {

/// The map as the game shows it, with the player's keys and mouse.
class PlayView : public QWidget {
    Q_OBJECT

public:
    explicit PlayView(BoardDriver& driver);

    /// Shows and steers another game on the same document.
    void setDriver(BoardDriver& driver);
    /// In play mode the tiles may be larger, there is no frame for the focus and no plate for the win, and a game that
    /// is won takes no more moves.
    void setInPlayMode(bool on);

    /// Returns where a cell lies in the widget. A piece that is moving has a cell with fractions.
    QRectF rectOf(QPointF cell) const;
    /// Lets go of a box that is held, and returns false if there was none.
    bool cancelDrag();

    QSize sizeHint() const override { return {320, 240}; }
    QSize minimumSizeHint() const override { return {160, 90}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QSizeF tile() const;
    QPoint corner() const;
    QRect cellsInSight() const;
    std::optional<QPoint> cellAt(QPointF pixel) const;
    void outdate();
    void paintTerrain();
    void paintMovers(QPainter& painter);
    void paintReach(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintWin(QPainter& painter) const;

    CollectionDocument& m_document;
    BoardDriver* m_driver;
    BoardPainter m_painter;
    QPixmap m_terrain; ///< all that does not move; null when it must be painted again
    QPoint m_terrainCorner;
    PieceMotion m_motion;
    PlayPointer m_pointer;
    int m_wheel = 0; ///< how far the wheel has turned since it last made a move
    bool m_inPlayMode = false;
    bool m_isSteering = false; ///< true while a move of the mouse, which keeps its hold, changes the position
};

} // namespace triptych::colorban
