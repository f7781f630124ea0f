#pragma once

#include "core/bowling/course/model/part.h"
#include "core/bowling/course/parts/stretch.h"

namespace triptych::bowling {

/// The smooth path of a track through its points. Between two points its height, width and bank never pass beyond
/// theirs, so a stretch between points of one height is level.
class TrackPath {
public:
    /// A place along a path, as a stretch and a share of it.
    struct Position {
        int stretch = 0;
        double share = 0;
    };

    /// Makes the path of a track, or the curved outline of a platform. With under two points it has no stretches.
    explicit TrackPath(const Part& part);

    /// The stretch with a point's number starts at that point. A deck is two more: it widens, and then is level.
    const std::vector<Stretch>& stretches() const { return m_stretches; }
    bool isEmpty() const { return m_stretches.empty(); }

    /// This and all that follow need a path that is not empty.
    Station at(const Position& position) const { return m_stretches[position.stretch].at(position.share); }
    Station atPoint(int point) const;
    /// Returns the position whose middle is nearest to the place.
    Position nearest(const Vec3& place) const;
    /// Returns the distance from the start to a position, and the reverse.
    double distanceTo(const Position& position) const;
    Position positionAt(double distance) const;
    /// Returns the length, without the deck.
    double length() const;
    bool isClosed() const { return m_closed; }

private:
    std::vector<Stretch> m_stretches;
    bool m_closed = false;
};

} // namespace triptych::bowling
