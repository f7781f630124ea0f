#pragma once

#include "core/colorban/playtest/routes.h"
#include "core/colorban/rules/play.h"

namespace triptych::colorban {

/// One hero's way over the board, cell by cell.
struct Trail {
    Breed breed;
    std::vector<QPoint> cells;
};

/// A game on a map that may change under it. It keeps a line of moves and a place on that line. Moves that a change
/// has broken are kept, and work again when the change is taken back.
class PlayTest {
public:
    /// Where the line no longer works, and why.
    struct Stop {
        int move = 0;                   ///< from 1
        std::optional<Refusal> refusal; ///< none if the move's hero has gone
    };

    PlayTest() : m_play(Board(), Game()) {}

    /// Plays the line again on this map, as far as it works.
    void setLevel(const Board& board, const Game& game, bool multiplayer);
    /// Takes another line, and stands at its start.
    void setLine(const Moves& moves);

    /// A move of the selected hero. It replaces the rest of the line, unless it is the line's next move.
    /// Gives the reason if it is refused.
    std::optional<Refusal> move(Direction direction);
    /// Puts allowed moves in place of the rest of the line, without making them.
    void queue(const Moves& moves);
    /// Goes to the position after that many moves of the line.
    void seek(int moves);

    int place() const { return static_cast<int>(m_play.moves().size()); }
    /// How many moves of the line work.
    int length() const { return static_cast<int>(m_line.size()); }
    bool isNext(Move move) const { return place() < length() && m_line[place()] == move; }
    const std::optional<Stop>& stop() const { return m_stop; }

    /// Engine::kNobody on a map with no hero.
    int hero() const { return m_hero; }
    void selectHero(int hero) { m_hero = hero; }
    void selectNextHero(int step);

    const Play& play() const { return m_play; }
    const Engine& engine() const { return m_play.engine(); }
    /// The movers where they began.
    const std::vector<Mover>& movers() const { return m_movers; }
    /// The moves up to here, as a playpath has them.
    QByteArray movesText() const;
    /// Of the whole line.
    const std::vector<Trail>& trails() const { return m_trails; }

private:
    /// A move that outlives a change of the board: its hero is known by colour, and by rank among that colour.
    struct Wish {
        int colour = kBlack;
        int rank = 0;
        Direction direction = Direction::Left;
    };

    Wish wishOf(Move move) const;
    int heroOf(const Wish& wish) const;
    void replayWishes();
    void extendTrails(Move move, const Engine& after);

    Play m_play;
    std::vector<Mover> m_movers;
    bool m_multiplayer = false;
    std::vector<Wish> m_wishes;
    int m_wishedPlace = 0;
    Moves m_line;
    std::optional<Stop> m_stop;
    std::vector<Trail> m_trails;
    int m_hero = Engine::kNobody;
};

} // namespace triptych::colorban
