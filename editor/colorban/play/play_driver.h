#pragma once

#include "core/colorban/gamion/moves.h"
#include "editor/colorban/play/board_driver.h"

namespace triptych::colorban {

/// Runs the play-test on the map that the document shows, and plays lines of moves by itself.
class PlayDriver : public BoardDriver {
    Q_OBJECT

public:
    PlayDriver(CollectionDocument& document, QObject* parent);

    const PlayTest& test() const { return m_test; }

    /// Says which of the map's playpaths the line is, or gives -1 for any other line.
    int playpath() const { return m_playpath; }
    /// Whether the line was given, as a playpath or a solution is, and not played by hand.
    bool isGiven() const { return m_given; }
    /// Makes one of the map's playpaths the line.
    void loadPlaypath(int playpath);
    /// Makes these moves the line. It gives false if not even the first one can be read.
    bool load(const QByteArray& moves);
    /// Makes moves that were once played by hand the line, and goes to that place on it.
    void resume(const QByteArray& moves, int place);
    /// Forgets the line, and goes back to the start.
    void clear();

    const Engine& engine() const override { return m_test.engine(); }
    const std::vector<Mover>& movers() const override { return m_test.movers(); }
    int hero() const override { return m_test.hero(); }
    std::optional<Direction> facing(int hero) const override;
    int place() const override { return m_test.place(); }
    int length() const override { return m_test.length(); }
    bool isOver() const override { return place() > 0 && engine().isWon(); }
    std::span<const Trail> trails() const override { return m_given ? m_test.trails() : std::span<const Trail>(); }
    void press(Direction direction, bool alone = false) override;
    void selectHero(int hero) override;
    void walkTo(QPoint cell) override;
    void bringBox(int box, QPoint cell) override;
    bool dragBack(int mover, QPoint cell) override;

signals:
    /// The player has gone forward or back on a line that is not a given one. It comes before `moved`.
    void played();
    /// The game has followed a change of the document, other than a drag.
    void levelFollowed(bool isAnother);

protected:
    BoxMove boxMove() const override { return BoxMove::Push; }
    void goTo(int place) override;

private:
    void followChange(const Change& change);
    void followLevel();
    void followPlaypath();
    void takeLine(const ReadMoves& read, int playpath, bool given);
    void follow(const std::optional<Moves>& route, const QString& otherwise, QPoint cell);
    void announcePosition();
    Notice noticeOf(const Refusal& refusal) const;

    PlayTest m_test;
    int m_playpath = -1;
    bool m_given = false;
    QByteArray m_loadedMoves;
    bool m_multiplayer = false;
};

} // namespace triptych::colorban
