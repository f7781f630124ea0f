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

/// Runs the play-test on the map that the document shows, and plays lines of moves by itself. It has no widget.
class PlayDriver : public QObject {
    Q_OBJECT

public:
    PlayDriver(CollectionDocument& document, QObject* parent);

    CollectionDocument& document() const { return m_document; }
    const PlayTest& test() const { return m_test; }
    const Notice& notice() const { return m_notice; }
    /// Shows this notice until the position changes.
    void tell(Notice notice);

    /// Says which of the map's playpaths the line is, or gives -1 for any other line.
    int playpath() const { return m_playpath; }
    /// Whether the line was given, as a playpath or a solution is, and not played by hand.
    bool isGiven() const { return m_given; }
    /// Makes one of the map's playpaths the line.
    void loadPlaypath(int playpath);
    /// Makes these moves the line. It gives false if not even the first one can be read.
    bool load(const QByteArray& moves);
    /// Forgets the line, and goes back to the start.
    void clear();

    /// Moves the selected hero, or tells the player why he cannot move.
    void press(Direction direction);
    void selectHero(int hero);
    /// Selects the hero that many places after the selected one.
    void selectNextHero(int step);
    /// Walks the selected hero to the cell, if there is a way.
    void walkTo(QPoint cell);
    /// Has the selected hero bring the box to the cell, if there is a way.
    void pushTo(int box, QPoint cell);
    /// Goes to the position after that many moves of the line.
    void seek(int place);

    bool isRunning() const { return m_timer.isActive(); }
    /// Plays the rest of the line; at its end, all of it again.
    void run();
    void pause();

signals:
    /// Sent before `changed` where just one move was made or taken back.
    void stepped(const std::vector<triptych::colorban::Step>& steps, bool forward);
    /// The position is another, by a move or by an edit.
    void moved();
    void changed();

private:
    void followChange(const Change& change);
    void followLevel();
    void takeLine(const Moves& moves, int playpath, bool given);
    void follow(const std::optional<Moves>& route, const QString& otherwise, QPoint cell);
    void goTo(int place);
    void announce();
    Notice noticeOf(const Refusal& refusal) const;

    CollectionDocument& m_document;
    PlayTest m_test;
    Notice m_notice;
    int m_playpath = -1;
    bool m_given = false;
    QByteArray m_loadedMoves;
    bool m_multiplayer = false;
    QTimer m_timer;
};

} // namespace triptych::colorban
