#pragma once

#include "core/bowling/course/building/built_course.h"
#include "core/bowling/view/handle_drag.h"

namespace triptych::bowling {

/// A handle of a part, with what dragging it does.
struct PartHandle {
    Handle handle;
    int part = 0;
    int point = -1; ///< The point that it belongs to, if any.
    QString name;   ///< This says what it changes, for the read-out and the Undo menu.
    /// Changes the part, which must be as it was when the handle was made. Returns the new measure for the read-out,
    /// or an empty string if the way that the handle has come says it best.
    std::function<QString(Part& part, const HandleDrag& drag)> apply;
};

/// Returns the handles that are on offer, with those first that should win a click. Each track that is neither hidden
/// nor locked has its points. The `selected` part, if that is not -1, has all of its own, and those of its `point`.
std::vector<PartHandle> handlesOf(const BuiltCourse& built, int selected, int point, const CameraView& view);
/// Returns the handle that raises a point when the point itself is dragged up or down.
PartHandle raisingHandle(const Part& part, int number, int point);

} // namespace triptych::bowling
