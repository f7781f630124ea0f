#pragma once

#include "core/bowling/course/model/part.h"

namespace triptych::bowling {

/// A round brush for a landscape, which is strongest in its middle.
struct TerrainBrush {
    enum class Effect { Raise, Lower, Smooth, Paint };

    Effect effect = Effect::Raise;
    double radius = 8;
    Colour colour{226, 208, 150};

    /// Presses the brush once on a place of a landscape, in that part's own coordinates.
    void dab(Part& landscape, const Vec2& place) const;
    /// Presses it at even steps from one place toward another, and returns the last place at which it did.
    Vec2 sweep(Part& landscape, Vec2 from, const Vec2& to) const;
};

} // namespace triptych::bowling
