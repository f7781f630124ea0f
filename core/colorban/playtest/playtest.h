#pragma once

#include "core/colorban/playtest/routes.h"
#include "core/colorban/rules/play.h"

namespace triptych::colorban {

/// One hero's way over the board, cell by cell.
struct Trail {
    Breed breed;
    std::vector<QPoint> cells;
};

/// A game on a map that is being edited. It keeps a line of moves, and a place on that line. Moves that an edit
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
    /// Replaces the line of moves, and goes back to the starting position.
    void setLine(const Moves& moves);

    /// Moves the selected hero. The move replaces the rest of the line, unless it is the line's next move.
    /// Returns the reason if it is refused.
    std::optional<Refusal> move(Direction direction);
    /// Puts allowed moves in place of the rest of the line, without making them.
    void queue(const Moves& moves);
    /// Goes to the position after that many moves of the line.
    void seek(int moves);

    /// Returns how many moves of the line have been made.
    int place() const { return static_cast<int>(m_play.moves().size()); }
    /// Returns how many moves of the line work on this map.
    int length() const { return static_cast<int>(m_line.size()); }
    /// Returns the moves of the line that work, also beyond the current place.
    const Moves& line() const { return m_line; }
    /// Returns the rest of the line, as a game on a map that starts from the current position.
    Play restOfLine() const;
    /// Returns the place before the last move of a hero or of any box, if that move took this mover from that cell.
    std::optional<int> placeBeforeLeaving(int mover, QPoint cell) const;
    /// Returns whether this is the next move of the line.
    bool isNext(Move move) const { return place() < length() && m_line[place()] == move; }
    /// Returns where the line stops working, or nothing if all of it works.
    const std::optional<Stop>& stop() const { return m_stop; }

    /// Returns the selected hero, which is Engine::kNobody on a map with no hero.
    int hero() const { return m_hero; }
    void selectHero(int hero) { m_hero = hero; }

    const Play& play() const { return m_play; }
    const Engine& engine() const { return m_play.engine(); }
    /// Returns the movers in their starting places.
    const std::vector<Mover>& movers() const { return m_movers; }
    /// Returns the moves made so far, as a playpath has them.
    QByteArray movesText() const;
    /// Returns each hero's way along the whole line, also beyond the current place.
    const std::vector<Trail>& trails() const { return m_trails; }

private:
    /// A move that outlives a change of the board: its hero is known by colour, and by rank among that colour.
    struct RecordedMove {
        int colour = kBlack;
        int rank = 0;
        Direction direction = Direction::Left;
    };

    RecordedMove recordOf(Move move) const;
    int heroOf(const RecordedMove& recorded) const;
    void replayRecordedMoves();
    void extendTrails(Move move, const Engine& after);

    Play m_play;
    std::vector<Mover> m_movers;
    bool m_multiplayer = false;
    std::vector<RecordedMove> m_recordedMoves;
    int m_wantedPlace = 0;
    Moves m_line;
    std::optional<Stop> m_stop;
    std::vector<Trail> m_trails;
    int m_hero = Engine::kNobody;
};

} // namespace triptych::colorban
