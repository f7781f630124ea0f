#pragma once

#include "core/colorban/playtest/routes.h"
#include "core/colorban/rules/play.h"
#include "core/text/result.h"

namespace triptych::colorban {

/// Returns the board with a fitting mover on each target. Its own boxes are used as far as they go, and the other
/// targets get new ones, so a room with only targets will do. A hero that is in the way steps aside, and a board with
/// no hero gets one.
Result<Board> solvedBoard(const Board& board, const Game& game);
/// Returns the board with its boxes where its targets were, and its targets where its boxes were.
Result<Board> withBoxesAndTargetsSwapped(const Board& board);

/// A level that can be won, with the moves that win it.
struct DesignedStart {
    Board board;
    Play solution;
};

/// A game that runs backward from a won position, by pulling. Each position that it reaches can be won.
class BackwardPlay {
public:
    /// One move backward.
    struct Stride {
        Move move;
        bool pulls = false;
    };

    BackwardPlay(const Board& solved, const Game& game);

    const Engine& engine() const { return m_engine; }
    /// Returns the movers where they stand in the won position.
    const std::vector<Mover>& movers() const { return m_movers; }
    /// Returns how many strides have been made, and how many there are with those that can be made again.
    int place() const { return m_place; }
    int length() const { return static_cast<int>(m_line.size()); }
    const std::vector<Stride>& line() const { return m_line; }
    /// Returns how many of the strides so far have pulled a box.
    int pulls() const;

    /// Puts these strides in place of the rest of the line, as far as they can be made, without making them. Returns
    /// false, and keeps the line, if not even the first can.
    bool queue(const std::vector<Stride>& strides);
    /// Goes to the position after that many strides.
    void seek(int place);
    /// Puts the hero on any free cell, since a game may end with him anywhere. This begins a new line, and is refused
    /// once a box has been pulled.
    bool jump(int hero, QPoint cell);

    /// Returns the position as a level. Its solution is the strides backward, up to the first won position. Returns
    /// nothing while the position is a won one.
    std::optional<DesignedStart> start() const;

private:
    Engine m_engine;
    std::vector<Mover> m_movers;
    std::vector<Stride> m_line;
    int m_place = 0;
};

} // namespace triptych::colorban
