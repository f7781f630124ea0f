#pragma once

#include "core/bowling/view/camera_view.h"
#include "core/bowling/view/overlay.h"

#include <span>

namespace triptych::bowling {

/// A point of a part that can be taken hold of. It has the same size and reach on the screen at any zoom.
struct Handle {
    /// Each way has its own look: a dot, an arrowhead and a ring.
    enum class Way {
        Level, ///< It moves at its own height, or up and across in a view from the side.
        Line,  ///< It slides along `axis`.
        Ring,  ///< It turns about `axis`, round `pivot`.
    };

    Vec3 at{};
    Way way = Way::Level;
    Vec3 axis = kUp; ///< a unit vector
    /// This is what the handle belongs to. A stem is drawn from it, and the read-out measures from it. A Ring needs
    /// one.
    std::optional<Vec3> pivot;
    Rgba colour{255, 255, 255, 255};
};

/// Returns the number of the handle that is nearest to the pixel, if one is within reach. Of two at one place on the
/// screen, the earlier is taken.
std::optional<int> handleAt(std::span<const Handle> handles, const CameraView& view, QPointF pixel);
/// Adds the handles to the overlay, with the one numbered `lit` highlighted.
void drawHandles(std::span<const Handle> handles, const CameraView& view, std::optional<int> lit, Overlay& overlay);

} // namespace triptych::bowling
