#pragma once

#include "core/bowling/geometry/face.h"

#include <QSizeF>
#include <QString>

namespace triptych::bowling {

/// A camera draws back no farther than this, which is ten times the size of the largest scene that can be played.
inline constexpr double kFarthestTarget = 1e6;

/// Returns half the width and height of a picture at a distance of 1. A tall one shows as much across as a square one.
Vec2 halfPicture(QSizeF size);

/// A camera that looks at a point from some distance, with Z up.
struct Camera {
    enum class Side { Front, Right, Top };

    Vec3 target{};
    double heading = -35; ///< degrees to the right of +Y
    double pitch = -30;   ///< degrees above the level
    double distance = 30;
    bool perspective = true;

    /// Returns a camera that stands at `eye`, as the game's does.
    static Camera lookingAt(const Vec3& target, const Vec3& eye);
    /// Returns the camera that toText() wrote, or none for any other text.
    static std::optional<Camera> fromText(const QString& text);
    QString toText() const;

    /// These return the camera's own axes, as unit vectors.
    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const { return glm::cross(right(), forward()); }
    Vec3 eye() const { return target - forward() * distance; }

    /// Moves the eye round the target, and goes into perspective.
    void orbit(double degreesRight, double degreesUp);
    /// Turns the camera about its eye, which moves the target.
    void lookAround(double degreesRight, double degreesUp);
    /// Comes closer by this factor, keeping `point` where it is on the screen.
    void zoom(double factor, const Vec3& point);
    /// Looks along an axis, with no perspective.
    void lookFrom(Side side);
    /// Moves the camera, without turning it, to show all of the points in a picture of this size.
    void frame(const std::vector<Vec3>& points, QSizeF size);
    bool operator==(const Camera&) const = default;
};

} // namespace triptych::bowling
