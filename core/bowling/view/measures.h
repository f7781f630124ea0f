#pragma once

#include "core/bowling/view/overlay.h"
#include "core/bowling/view/snapping.h"

/// What helps the eye to judge distance and height during a drag.
namespace triptych::bowling {

/// Returns the length of a way, its direction to the right of +Y and its slope, such as "5 at 30°, slope 10°".
QString describeWay(const Vec3& way);
/// Returns where the pointer has dragged a point, on the level or along an axis, or none if it has left that plane.
/// A level drag goes up and across in a view from the side.
std::optional<Vec3> draggedShift(const CameraView& view, const Vec3& point, const std::optional<Vec3>& axis,
                                 QPointF start, QPointF pixel);

/// Draws a dashed line from the point straight down to the ground, or else to Z = 0, with a ring at its foot. Draws
/// nothing for a point that lies on the ground. `ground` may be null.
void drawDropLine(const CameraView& view, const Vec3& point, const Mesh* ground, Overlay& overlay);
/// Draws the way that a drag has come, and a mark on what it has snapped to, if anything.
void drawDragWay(const CameraView& view, const Vec3& from, const Vec3& to, const std::optional<SnappedPoint>& snapped,
                 Overlay& overlay);

} // namespace triptych::bowling
