#pragma once

#include "core/colorban/diagnosis/loss_reason.h"
#include "core/colorban/playtest/playtest.h"
#include "editor/colorban/document/collection_document.h"
#include "editor/shell/look/theme.h"

namespace triptych::colorban {

/// A word to the player, which lasts until the position changes.
struct Notice {
    QString text;
    Tone tone = Tone::Warning;
    std::optional<QPoint> cell; ///< the one that it is about
    std::optional<Move> hint;
    std::optional<LossReason> lossReason;
};

/// What a play view shows and steers: a game on the document's map, forward or backward, with a line of moves and a
/// place on that line. It has no widget.
class BoardDriver : public QObject {
    Q_OBJECT

public:
    BoardDriver(CollectionDocument& document, QObject* parent);

    CollectionDocument& document() const { return m_document; }
    const Notice& notice() const { return m_notice; }
    /// Shows this notice until the position changes.
    void tell(Notice notice);

    virtual const Engine& engine() const = 0;
    /// Returns the movers in their starting places.
    virtual const std::vector<Mover>& movers() const = 0;
    /// Returns the selected hero, which is Engine::kNobody on a map with no hero.
    virtual int hero() const = 0;
    /// Returns the way that a hero looks, which is that of his last move, or nothing if he has made none.
    virtual std::optional<Direction> facing(int hero) const = 0;
    /// Returns how many moves of the line have been made, and how many it has.
    virtual int place() const = 0;
    virtual int length() const = 0;
    /// Returns whether the moves so far have won the game.
    virtual bool isOver() const { return false; }
    /// Returns the ways to draw over the board.
    virtual std::span<const Trail> trails() const { return {}; }

    /// Moves the selected hero, or tells the player why he cannot move. Shift may ask for a move that takes no box
    /// along.
    virtual void press(Direction direction, bool alone = false) = 0;
    virtual void selectHero(int hero) = 0;
    /// Selects the hero that many places after the selected one.
    void selectNextHero(int step);
    /// Walks the selected hero to the cell, if there is a way.
    virtual void walkTo(QPoint cell) = 0;
    /// Has a hero bring the box to the cell, if there is a way.
    virtual void bringBox(int box, QPoint cell) = 0;
    /// Returns the cells that bringBox() can bring the box to.
    std::vector<QPoint> reachOf(int box) const;
    /// Takes back the move in which the piece has just come from that cell. Returns false if there was none.
    virtual bool dragBack(int /*mover*/, QPoint /*cell*/) { return false; }

    /// Goes to the position after that many moves of the line.
    void seek(int place);
    bool isRunning() const { return m_timer.isActive(); }
    /// Plays the rest of the line; at its end, all of it again.
    void run();
    void pause();
    /// Ends a walk that is under way at its goal, and pauses a line that is being watched.
    void settle();
    /// Sets how many times as fast as usual a line is played.
    void setSpeed(double speed);
    /// Returns how long a move should take on the screen.
    int moveMilliseconds() const;

signals:
    /// The position is another, by a move or by an edit.
    void moved();
    void changed();

protected:
    virtual BoxMove boxMove() const = 0;
    /// Goes to a place on the line, and announces it.
    virtual void goTo(int place) = 0;
    /// Says that the position is another.
    void announce(Notice notice = {});
    /// Plays the rest of the line briskly, as a route that the player has asked for.
    void runRoute();
    /// Returns the heroes, with the selected one first.
    std::vector<int> heroesInTurn() const;

private:
    CollectionDocument& m_document;
    Notice m_notice;
    QTimer m_timer;
    double m_speed = 1;
    bool m_isRoute = false;
};

} // namespace triptych::colorban
