#pragma once

#include "core/bowling/geometry/vectors.h"

namespace triptych::bowling {

/// A track at one place along it.
struct Station {
    Vec3 place{};
    Vec3 forward{0, 1, 0};
    Vec3 right{1, 0, 0}; ///< This lies in the surface, so it is banked.
    Vec3 up = kUp;
    double width = 0;
    double bank = 0;  ///< In degrees.
    double walls = 1; ///< The share of their full height that rails and profile have. On a deck it is 0.

    /// Returns the point that lies this far to the right and up.
    Vec3 at(const Vec2& offset) const { return place + right * offset.x + up * offset.y; }
    /// Returns the direction of the track in degrees to the left of +Y.
    double turn() const;
};

/// A point that a track runs through, with all that the stretches on its two sides must agree on to join smoothly.
struct Knot {
    /// A value, and how fast it changes with the distance along the track.
    struct Measure {
        double value = 0;
        double rate = 0;

        bool operator==(const Measure&) const = default;
    };

    Vec2 place{};
    Vec2 heading{0, 1};
    double curvature = 0; ///< Above 0 in a bend to the left.
    Measure height;
    Measure width;
    Measure bank;
    Measure walls{1};

    bool operator==(const Knot&) const = default;
};

/// A track from one knot to the next. Its shape depends on nothing else, so a drag rebuilds only a few stretches.
struct Stretch {
    Knot from;
    Knot to;
    bool isGap = false;
    bool isDeck = false;
    bool isOfBankedTrack = false; ///< All stretches of a track are cut alike, so that they join.
    bool startsOpen = false;      ///< Nothing joins it at this end, which therefore needs a cap.
    bool endsOpen = false;

    /// Returns nearly its length as it is seen from above. This is exact for a straight line.
    double length() const;
    /// Returns the station at a share of the way, from 0 to 1.
    Station at(double share) const;
    bool operator==(const Stretch&) const = default;
};

} // namespace triptych::bowling
