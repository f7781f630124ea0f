#pragma once

#include "core/ultrapool/table/layout.h"

#include <QPointF>
#include <QRectF>
#include <cmath>

namespace triptych::ultrapool {

inline constexpr double kStartRadius = 0.5;

/// A ball in play. Positions are in cells, from the table's top left corner inside the border.
struct BallState {
    int player = 0;
    QPoint home; ///< the cell that it is drawn in
    QPointF position;
    QPointF velocity;
    double radius = kStartRadius;
    bool pocketed = false;

    double mass() const { return radius * radius / (kStartRadius * kStartRadius); }
    /// What collides. Balls that touch exactly share a hit wrongly, so it is a little less than what is drawn.
    double solidRadius() const { return radius * 0.98; }
    bool isMoving() const { return !pocketed && (velocity.x() != 0 || velocity.y() != 0); }
    QPoint cell() const { return {static_cast<int>(position.x()), static_cast<int>(position.y())}; }
    bool operator==(const BallState&) const = default;
};

using Balls = std::vector<BallState>;

/// The table's balls before the first shot, in reading order.
Balls openingBalls(const Layout& layout);

struct Shot {
    int ball = 0; ///< an index into the balls
    QPointF velocity;
};

inline double lengthOf(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

inline QPointF closestPoint(const QRectF& rect, QPointF point) {
    return {std::clamp(point.x(), rect.left(), rect.right()), std::clamp(point.y(), rect.top(), rect.bottom())};
}

/// The cells that a circle may reach into.
QRect cellsRound(QPointF centre, double radius);

} // namespace triptych::ultrapool
