#pragma once

#include "editor/play/physics_pane.h"
#include "editor/ultrapool/play/play_view.h"
#include "editor/ultrapool/table/table_document.h"

namespace triptych::ultrapool {

class ScoreStrip;
class Seating;

/// Plays the table as it is shown, and starts again whenever that changes. It never changes the document.
class PoolPlayPane : public PhysicsPane {
    Q_OBJECT

public:
    PoolPlayPane(Editor& editor, const TableDocument& document);

    const Match& match() const { return m_match; }
    PlayView& view() const { return *m_view; }
    /// Starts again, and plays these shots one after another. Taking one back leaves the game to the user.
    void watch(const std::vector<Shot>& shots);

protected:
    void restart() override { followTable({}); }
    void advance(int steps) override;
    void takeBack() override;
    void playAgain() override;
    bool cancelGesture() override { return m_view->cancelAim(); }
    QString hint() const override;

private:
    void addSeating();
    void followPlayMode(bool on);
    void keepProgress();
    QString ending() const;
    void followTable(const QRegion& cells);
    void shoot(const Shot& shot);
    void matchChanged(const QRegion& cells = {});
    bool isComputersTurn() const;
    void letComputerShoot();

    const TableDocument& m_document;
    Match m_match;
    int m_playerLimit;
    PlayView* m_view;
    Seating* m_seating;
    ScoreStrip* m_score;
    /// This is the fewest shots that a person has won the table in. It is known only in play mode.
    std::optional<qint64> m_best;
    bool m_isNewBest = false;
    /// This is false for a game that was begun by watching, whose shots are not the user's.
    bool m_counts = true;
    QTimer m_computersPause;
    /// The shot that is rolling and those to come, while a game is watched, and how many that game has in all.
    QList<Shot> m_shotsToWatch;
    int m_turnsToWatch = 0;
    quint32 m_computerShots = 0;
    Job m_thinking{Priority::Display};
};

} // namespace triptych::ultrapool
