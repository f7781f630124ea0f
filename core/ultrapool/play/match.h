#pragma once

#include "core/ultrapool/play/game_position.h"
#include "core/ultrapool/play/simulation.h"

namespace triptych::ultrapool {

/// A play-test: shots one after another, which can be taken back, on a table that may change under them.
class Match {
public:
    /// A shot, and the position that it was played from.
    struct Turn {
        GamePosition from;
        Shot shot;
    };

    Match();

    /// Starts again on this table. The last shot is remembered.
    void setTable(SharedTableLayout layout, int playerLimit = kMostPlayers);
    /// Sets the constants for the shots to come.
    void setConstants(const Constants& constants) { m_constants = constants; }

    const SharedTableLayout& layout() const { return m_layout; }
    const Constants& constants() const { return m_constants; }
    /// Returns the position. While balls roll, it is the one that they were shot from.
    const GamePosition& position() const { return m_position; }
    /// Returns the balls where they are at this moment.
    const Balls& balls() const { return m_rolling ? m_rolling->balls() : m_position.balls; }
    std::map<int, BlockState> blockStates() const {
        return m_rolling ? m_rolling->blockStates() : std::map<int, BlockState>();
    }
    bool isRolling() const { return m_rolling != nullptr; }

    /// Starts a shot. It returns false, and does nothing, unless the ball is one that may be shot now.
    bool shoot(const Shot& shot);
    /// Lets the balls roll for this many fixed steps, and passes the turn once they are still.
    void advance(int steps);
    /// Puts the balls back where they are drawn.
    void restart();

    /// Returns the shots so far, the one that rolls too.
    const std::vector<Turn>& turns() const { return m_history; }
    bool canTakeBack() const { return !m_history.empty(); }
    /// Goes back to the position before the last shot, also while it rolls.
    void takeBack();

    /// Says whether the game began with the balls where they are drawn, as one that is repeated after an edit does not.
    bool isFromTheOpening() const;
    /// Goes on with a game on this table that had these turns, and has come to this position.
    void resume(std::vector<Turn> turns, GamePosition position);

    bool canRepeat() const { return m_last.has_value(); }
    /// Plays the last shot again, from where the balls then lay, on the table as it is now. A ball that an edit has
    /// added, or whose place it has taken, starts from its cell. False if the player has no ball any more.
    bool repeatLastShot();

private:
    struct Played {
        GamePosition from;
        Shot shot;
        size_t turnsBefore = 0;
    };

    GamePosition carriedOver(const GamePosition& old) const;

    SharedTableLayout m_layout;
    int m_playerLimit = kMostPlayers;
    Constants m_constants;
    GamePosition m_position;
    std::vector<Turn> m_history;
    std::unique_ptr<Simulation> m_rolling;
    std::optional<Played> m_last;
};

} // namespace triptych::ultrapool
