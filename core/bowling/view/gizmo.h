#pragma once

#include "core/bowling/geometry/transformation.h"
#include "core/bowling/view/camera_view.h"
#include "core/bowling/view/overlay.h"

namespace triptych::bowling {

/// An arm is this long on the screen: enough to aim at, and short enough to leave a small selection in sight.
inline constexpr double kArmPixels = 72;

/// The handles round a selection. They have the same size and reach on the screen at any zoom.
struct Gizmo {
    enum class Mode { Move, Turn, Scale };
    /// The centre moves on the level (or across a side view), and scales every way at once.
    enum class Handle { X, Y, Z, Centre };

    Mode mode = Mode::Move;
    Vec3 centre{};

    /// Returns the handle under the pixel, if there is one.
    std::optional<Handle> handleAt(const CameraView& view, QPointF pixel) const;
    /// Returns a point of the handle at which it can be taken hold of.
    Vec3 gripOf(const CameraView& view, Handle handle) const;
    /// Adds the handles that can be used from this side to the overlay, with `lit` highlighted.
    void draw(const CameraView& view, std::optional<Handle> lit, Overlay& overlay) const;
};

/// Returns the unit vector of the handle X, Y or Z.
Vec3 axisOf(Gizmo::Handle handle);

} // namespace triptych::bowling
