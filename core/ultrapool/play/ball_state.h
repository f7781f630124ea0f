#pragma once

#include "core/ultrapool/table/table_layout.h"

#include <QPointF>
#include <QRectF>
#include <cmath>

namespace triptych::ultrapool {

/// A ball starts as wide as its cell.
inline constexpr double kStartRadius = 0.5;

/// A ball in play. Positions are in cells, from the table's top left corner inside the border.
struct BallState {
    int player = 0;
    QPoint home; ///< the cell that it is drawn in
    QPointF position;
    QPointF velocity;
    double radius = kStartRadius;
    bool pocketed = false;

    /// Returns the mass, which grows with the area and starts at 1.
    double mass() const { return radius * radius / (kStartRadius * kStartRadius); }
    /// Returns the radius that collides. It is a little less than the drawn one, because balls that touch exactly share
    /// a hit wrongly.
    double solidRadius() const { return radius * 0.98; }
    bool isMoving() const { return !pocketed && (velocity.x() != 0 || velocity.y() != 0); }
    QPoint cell() const { return {static_cast<int>(position.x()), static_cast<int>(position.y())}; }
    bool operator==(const BallState&) const = default;
};

using Balls = std::vector<BallState>;

/// Returns the table's balls before the first shot, in reading order.
Balls openingBalls(const TableLayout& layout);

/// One hit: which ball, and the velocity that it is given.
struct Shot {
    int ball = 0; ///< an index into the balls
    QPointF velocity;
};

/// Returns the length of a vector.
inline double lengthOf(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

/// Returns the point of a rectangle that is nearest to `point`.
inline QPointF closestPoint(const QRectF& rect, QPointF point) {
    return {std::clamp(point.x(), rect.left(), rect.right()), std::clamp(point.y(), rect.top(), rect.bottom())};
}

/// Returns the cells that a circle may reach into.
QRect cellsRound(QPointF centre, double radius);

} // namespace triptych::ultrapool
