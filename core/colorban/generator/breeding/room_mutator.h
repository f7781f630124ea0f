#pragma once

#include "core/colorban/generator/breeding/room.h"
#include "core/colorban/generator/breeding/symmetry.h"

#include <QRandomGenerator>

namespace triptych::colorban::generator {

/// What all rooms of one breeding have in common.
struct RoomPlan {
    /// The largest size, with the walls.
    QSize size;
    Symmetry symmetry = Symmetry::None;
    /// If this is set, only targets are placed in it, and the size and the symmetry do not count.
    std::optional<Room> drawn;
};

/// Makes rooms by a plan, and small changes to them.
class RoomMutator {
public:
    RoomMutator(RoomPlan plan, PieceSet pieces, QRandomGenerator& random);

    /// Returns a random room with all its targets, or nothing if this try came to nothing.
    std::optional<Room> firstRoom();
    /// Returns the room with a few cells changed, or nothing if the change would break it.
    std::optional<Room> mutated(Room room);
    /// Returns the rooms that are simpler at that cell, by having a wall there or no scenery, as far as the plan
    /// allows.
    std::vector<Room> simplerAt(const Room& room, QPoint point) const;

private:
    QRect inside() const { return QRect({}, m_size).adjusted(1, 1, -1, -1); }
    QPoint counterpart(QPoint point) const;
    bool paint(Room& room, QPoint point, Cell cell) const;
    QPoint pick(const std::vector<QPoint>& points);
    QPoint randomStep();
    bool openWall(Room& room);
    bool moveWall(Room& room);
    bool moveTarget(Room& room);
    bool shift(Room& room);
    bool changeOnce(Room& room);

    RoomPlan m_plan;
    PieceSet m_pieces;
    QRandomGenerator& m_random;
    QSize m_size;
};

} // namespace triptych::colorban::generator
