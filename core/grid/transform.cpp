#include "core/grid/transform.h"

namespace triptych {

QSize transformedSize(QSize size, Transform transform) {
    const bool turns = transform == Transform::TurnClockwise || transform == Transform::TurnAnticlockwise;
    return turns ? size.transposed() : size;
}

QPoint transformedPoint(QPoint point, QSize size, Transform transform) {
    const int fromRight = size.width() - 1 - point.x();
    const int fromBottom = size.height() - 1 - point.y();
    switch (transform) {
    case Transform::FlipLeftRight: return {fromRight, point.y()};
    case Transform::FlipTopBottom: return {point.x(), fromBottom};
    case Transform::TurnClockwise: return {fromBottom, point.x()};
    case Transform::TurnAnticlockwise: return {point.y(), fromRight};
    }
    Q_UNREACHABLE();
}

QPoint transformedStep(QPoint step, Transform transform) {
    return transformedPoint(step, {1, 1}, transform);
}

} // namespace triptych
