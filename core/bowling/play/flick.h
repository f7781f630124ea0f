#pragma once

#include "core/bowling/geometry/vectors.h"
#include <QPointF>
#include <deque>

namespace triptych::bowling {

/// The game's own throw: the ball leaves as the mouse was moving, with up the screen as +Y wherever the camera looks.
class Flick {
public:
    /// Takes the mouse's place at one moment.
    void note(QPointF pixel, qint64 milliseconds);
    /// Returns the ball's velocity for the mouse's last movement, or none if the mouse was all but still.
    std::optional<Vec2> velocity(double topSpeed) const;

private:
    std::deque<std::pair<QPointF, qint64>> m_samples;
};

} // namespace triptych::bowling
