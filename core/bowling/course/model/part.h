#pragma once

#include "core/bowling/geometry/vectors.h"

#include <QList>
#include <QString>

namespace triptych::bowling {

/// `Unknown` is a kind that this version cannot build. Such a part is kept as it was written.
enum class PartKind { Track, Platform, Ramp, Box, Cylinder, Bowl, Landscape, Model, Ball, Pin, Rack, Unknown };

/// Returns the word for the kind in a file.
QString wordOf(PartKind kind);
/// Returns the name of the kind's icon.
QString iconOf(PartKind kind);
/// Returns what people call the kind.
QString nameOf(PartKind kind);

/// The JSON that something was read from, which is empty for a new thing. It goes along with each copy, so that keys
/// which we do not know survive. It is no part of the value, so any two are equal.
struct Spelling {
    QByteArray json;

    bool operator==(const Spelling& /*other*/) const { return true; }
};

/// A point of a track, or a corner of a platform.
struct PathPoint {
    Vec3 at{};
    std::optional<double> width; ///< Without one, it has the track's.
    std::optional<double> bank;  ///< In degrees, raising the right side. Without one, the track chooses.
    bool gap = false;            ///< Whether the track is left out from here to the next point.
    Spelling spelling;

    bool operator==(const PathPoint&) const = default;
};

/// A landscape's square grid of points, row by row from -Y to +Y.
struct Terrain {
    int side = 33; ///< The number of points in a row.
    QList<double> heights = QList<double>(qsizetype{side} * side);
    QList<std::optional<Colour>> paint =
        QList<std::optional<Colour>>(heights.size()); ///< None shows the part's colour.

    bool operator==(const Terrain&) const = default;
};

/// One named thing in a course. optionsOf() says which of the members each kind has.
struct Part {
    enum class Use { Both, Show, Collision };
    enum class Profile { Flat, Guttered, HalfPipe };
    enum class Stripes { None, Along, Across, Checks };
    enum class Pattern { Triangle, Line, Circle };
    enum class Up { Usual, Y, Z };
    enum class Mirror { None, X, Y, Track };
    enum class Repeat { None, Line, Circle, Track };

    PartKind kind = PartKind::Unknown;
    QString name;
    QString group;
    bool hidden = false; ///< Only the editing view leaves it out.
    bool locked = false;
    Use use = Use::Both;
    bool coarse = false;
    Colour colour{222, 178, 116};

    Vec3 at{};                   ///< The middle of a shape's foot, or a body's centre.
    bool stands = false;         ///< If so, its height is that of what is under it, and `at.z` is 0.
    std::optional<double> below; ///< Where there are several levels, it stands on the first one under this height.
    double turn = 0;
    double tilt = 0;
    double lean = 0;
    Vec3 size{2};
    bool curved = false;
    double hole = 0;

    std::vector<PathPoint> points;
    double width = 6;
    Profile profile = Profile::Flat;
    double rails = 0;
    double thickness = 0.6;
    Stripes stripes = Stripes::Along;
    Colour stripeColour{204, 157, 98};
    Colour railColour{214, 72, 66};
    bool autoBank = false;
    bool closed = false;
    double deck = 0;

    std::optional<Terrain> terrain;

    QString file;
    Up up = Up::Usual;
    double scale = 1;
    bool daylight = false;

    double radius = 1;
    double mass = 1;
    Pattern pattern = Pattern::Triangle;
    int rows = 4;
    int pins = 6;
    double spacing = 0.3;
    std::optional<double> facing; ///< Without one, a rack faces down the track under it, or else the ball.

    Mirror mirror = Mirror::None;
    Repeat repeat = Repeat::None;
    int copies = 5;
    Vec3 step{0, 4, 0};
    Vec3 centre{}; ///< Of the mirror and of the circle. Its height plays no part.

    Spelling spelling;

    /// Returns a part of this kind as a file means it that says nothing more.
    static Part standard(PartKind kind);

    /// Returns its name, or that of its kind if it has none.
    QString title() const { return name.isEmpty() ? nameOf(kind) : name; }
    bool hasPoints() const { return kind == PartKind::Track || kind == PartKind::Platform; }
    bool isBody() const { return kind == PartKind::Ball || kind == PartKind::Pin || kind == PartKind::Rack; }
    /// Returns the place that stands for the whole part: `at`, or its first point.
    Vec3 anchor() const { return points.empty() ? at : points.front().at; }
    bool operator==(const Part&) const = default;
};

} // namespace triptych::bowling
