#pragma once

#include "core/bowling/view/frame.h"

namespace triptych::bowling {

/// What a viewport looks at.
class ViewportContent {
public:
    virtual ~ViewportContent() = default;

    virtual Box bounds() const = 0;
    /// The points to keep in view when all is framed.
    virtual std::vector<Vec3> outline() const = 0;
    /// The surface that the wheel zooms toward; may be null.
    virtual MeshPtr surface() const = 0;
    /// Where the keyboard's cross first appears.
    virtual std::optional<Vec3> pointOfInterest() const = 0;
    virtual void compose(Frame& frame) const = 0;
};

} // namespace triptych::bowling
