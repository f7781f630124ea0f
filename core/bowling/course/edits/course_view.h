#pragma once

#include "core/bowling/course/building/built_course.h"
#include "core/bowling/view/frame.h"

#include <QRectF>

/// How a course is seen and pointed at in the editing view.
namespace triptych::bowling {

struct PickedPart {
    int part = 0;
    Vec3 point{};
};

/// Returns the nearest part under the pixel that is neither hidden nor locked.
std::optional<PickedPart> pickPart(const BuiltCourse& built, const CameraView& view, QPointF pixel);
/// Returns those such parts whose middles are in the rectangle.
Indices partsIn(const BuiltCourse& built, const CameraView& view, const QRectF& rectangle);

struct PartInstances {
    std::vector<MeshInstance> shown; ///< These are the world, and then the bodies.
    MeshInstance wired;              ///< This has the parts that are only for collision, as a wireframe.
};

/// Returns what to draw of the parts that are not hidden.
PartInstances instancesOfParts(const BuiltCourse& built);

/// Draws the edges of a track or the outline of a platform, gaps too.
void drawPath(const Part& part, Rgba rgba, Overlay& overlay);
/// Draws what marks the part as selected: its path, its spheres or its box.
void drawSelected(const BuiltPart& built, const CameraView& view, Overlay& overlay);
/// Draws a warning sign at each flaw of each part.
void drawFlaws(const BuiltCourse& built, const CameraView& view, Overlay& overlay);

} // namespace triptych::bowling
