#pragma once

#include <QPoint>
#include <array>

namespace triptych::colorban {

enum class Direction : quint8 { Left, Right, Up, Down };
inline constexpr std::array kDirections{Direction::Left, Direction::Right, Direction::Up, Direction::Down};

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(static_cast<int>(direction) ^ 1);
}

/// Returns the change of column and row that one step in that direction makes.
constexpr QPoint stepOf(Direction direction) {
    return std::array{QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)}[static_cast<size_t>(direction)];
}

/// A key press: a hero, by its index among the board's movers, and the direction pressed.
struct Move {
    int hero = 0;
    Direction direction = Direction::Left;
    bool operator==(const Move&) const = default;
};

/// The score of a game, which files write as M.I.C.
struct Counts {
    int moves = 0;
    int interactions = 0; ///< moves in which the hero pushed, pulled, swapped, leapt or jumped
    int changes = 0;      ///< interactions with another piece than the one before
    bool operator==(const Counts&) const = default;
};

} // namespace triptych::colorban
