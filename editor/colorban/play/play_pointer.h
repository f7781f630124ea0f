#pragma once

#include "editor/colorban/play/board_driver.h"

namespace triptych::colorban {

/// What the mouse does in play, in cells. A click walks, or picks up a box, which the next click puts down. A box can
/// be dragged too. The hero follows a drag, and either goes back in time when it is dragged back the way that it came.
class PlayPointer {
public:
    void press(BoardDriver& driver, QPoint cell);
    void move(BoardDriver& driver, QPoint cell);
    void release(BoardDriver& driver);
    /// Lets go of what is held, and returns false if nothing was.
    bool cancel();

    /// Returns the box that has been picked up, or Engine::kNobody.
    int box() const { return m_box; }
    /// Returns the cells that it can be brought to.
    const std::vector<QPoint>& reach() const { return m_reach; }
    /// Returns the cell to show that box on, which is the one under the pointer if the box can get there.
    std::optional<QPoint> target() const;

private:
    int m_box = Engine::kNobody;
    int m_hero = Engine::kNobody;
    std::vector<QPoint> m_reach;
    QPoint m_cell;
    bool m_isPressed = false;
    bool m_hasMoved = false;
};

} // namespace triptych::colorban
