#pragma once

#include "core/bowling/view/frame.h"

namespace triptych::bowling {

/// What a viewport looks at.
class ViewportContent {
public:
    virtual ~ViewportContent() = default;

    /// Returns the box that must not be cut off by the near and far planes.
    virtual Box bounds() const = 0;
    /// Returns the points to keep in view when all is framed.
    virtual std::vector<Vec3> outline() const = 0;
    /// Returns the surface that the wheel zooms toward, which may be null.
    virtual MeshPtr surface() const = 0;
    /// Returns where the keyboard's cross should first appear, if anywhere.
    virtual std::optional<Vec3> pointOfInterest() const = 0;
    /// Fills the frame, whose view is set already.
    virtual void compose(Frame& frame) const = 0;
};

} // namespace triptych::bowling
