#pragma once

#include "core/bowling/course/model/part.h"

namespace triptych::bowling {

/// The newest version of the format that can be read, and the one that is written.
inline constexpr int kCourseVersion = 1;
inline constexpr const char* kCourseFormatName = "triptych-course";

/// What a course may not go beyond. docs/limits.md lists the same figures.
inline constexpr qint64 kMostCourseBytes = 8LL << 20;
inline constexpr int kMostParts = 2000;
inline constexpr int kMostPoints = 500;
inline constexpr int kMostCopies = 200;
inline constexpr int kMostLandscapeRows = 129;
inline constexpr double kFarthestPlace = 10'000;

/// What a .course file says, as a plain value to change and to build.
struct Course {
    Colour background{18, 26, 46};
    Colour textColour{255, 255, 255};
    std::optional<Vec3> camera;       ///< Without one, the game's camera stands behind the ball.
    std::optional<double> lowerBound; ///< Without one, the bound lies a little under the lowest ground.
    std::vector<Part> parts;

    int partCount() const { return static_cast<int>(parts.size()); }
    /// Returns whether the course has a part of this kind.
    bool has(PartKind kind) const;
    /// Adds the part under a name that no other has, and returns its number.
    int add(Part part);
    bool operator==(const Course&) const = default;
};

/// Returns `wanted`, with a number at its end if that name is taken.
QString freeName(const QString& wanted, const QStringList& taken);

} // namespace triptych::bowling
