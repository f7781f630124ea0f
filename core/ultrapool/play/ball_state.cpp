#include "core/ultrapool/play/ball_state.h"

#include <QtMath>

namespace triptych::ultrapool {

Balls openingBalls(const TableLayout& layout) {
    Balls balls;
    balls.reserve(layout.balls().size());
    for (const Ball& ball : layout.balls())
        balls.push_back({ball.player, ball.cell, ball.cell + QPointF(0.5, 0.5)});
    return balls;
}

QRect cellsRound(QPointF centre, double radius) {
    return {QPoint(qFloor(centre.x() - radius), qFloor(centre.y() - radius)),
            QPoint(qFloor(centre.x() + radius), qFloor(centre.y() + radius))};
}

} // namespace triptych::ultrapool
