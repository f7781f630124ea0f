#pragma once

#include "editor/colorban/play/play_driver.h"
#include "editor/colorban/render/board_painter.h"

#include <QVariantAnimation>
#include <QWidget>

namespace triptych::colorban {

/// The map as the game shows it, with the player's keys and mouse.
class PlayView : public QWidget {
    Q_OBJECT

public:
    explicit PlayView(PlayDriver& driver);

    /// Returns where a cell lies in the widget. A piece that is moving has a cell with fractions.
    QRectF rectOf(QPointF cell) const;
    /// Ends the drag of a box, and returns false if there was none.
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

private:
    QSizeF tile() const;
    QPoint corner() const;
    QRect cellsInSight() const;
    std::optional<QPoint> cellAt(QPointF pixel) const;
    QPointF placeOf(int mover) const;
    void paintTerrain();
    void paintMarks(QPainter& painter) const;
    void paintWin(QPainter& painter) const;

    PlayDriver& m_driver;
    const PlayTest& m_test;
    BoardPainter m_painter;
    QPixmap m_terrain; ///< all that does not move; null when it must be painted again
    QPoint m_terrainCorner;
    QVariantAnimation m_animation;
    std::vector<Step> m_steps; ///< those being shown, in the direction of time that the player goes
    int m_dragged = Engine::kNobody;
    QPoint m_dragCell;
};

} // namespace triptych::colorban
