#pragma once

#include "core/bowling/mesh/mesh_edits.h"

namespace triptych::bowling {

/// A shape by its measures. It stands on Z = 0 round the origin; a lane's and a bowl's top is there, and a sphere's
/// centre. Daylight is painted on, as the game has no lights.
struct Primitive {
    enum class Shape { Lane, Ramp, Box, Bowl, Sphere, Cylinder };

    Shape shape = Shape::Lane;
    double width = 8;   ///< along X; the diameter of a round shape
    double length = 40; ///< along Y
    double height = 1;  ///< a lane's thickness, a ramp's rise toward +Y, a bowl's depth
    int divisions = 8;  ///< across a flat shape; a quarter of the way round a round one
    Colour colour{222, 178, 116};

    /// Returns a shape with measures that suit a ball of radius 1.
    static Primitive standard(Shape shape);
    /// Returns the shape's faces, which all look outward.
    Faces faces() const;
};

/// A place on a surface, and its colour there.
struct SurfacePoint {
    Vec3 place{};
    Colour colour{};
};

/// Returns a grid of faces over the points that `pointAt` gives for u and v from 0 to 1. It is seen from the side where
/// u runs right and v runs up.
Faces surface(int columns, int rows, const std::function<SurfacePoint(double u, double v)>& pointAt);

} // namespace triptych::bowling
