#pragma once

#include "editor/colorban/play/board_driver.h"

#include <QVariantAnimation>

namespace triptych::colorban {

/// Where the pieces are on the screen. After a move they glide to their cells from wherever they were shown, so quick
/// moves run into one another. After any other change they are there at once.
class PieceMotion : public QObject {
    Q_OBJECT

public:
    PieceMotion();

    /// Takes the driver's position. With `mayGlide` it is the game of the last call.
    void follow(const BoardDriver& driver, bool mayGlide);
    /// Returns a mover's place in cells.
    QPointF placeOf(int mover) const;

signals:
    void advanced();

private:
    QVariantAnimation m_animation;
    std::vector<QPointF> m_from;
    std::vector<QPointF> m_to;
    int m_place = 0;
};

} // namespace triptych::colorban
