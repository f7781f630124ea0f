#pragma once

#include "core/ultrapool/play/match.h"
#include "core/ultrapool/player/strength.h"
#include "editor/shell/document/preferences.h"

#include <QWidget>

class QMenu;

namespace triptych::ultrapool {

/// Which of a match's players are people and which the computer plays, how well, and the actions that choose it. The
/// play-test begins with people alone. Play mode has a seating of its own, which is remembered.
class Seating : public QObject {
    Q_OBJECT

public:
    /// The actions' keys work within `pane`.
    Seating(QWidget& pane, const Match& match, Preferences& preferences);

    bool isComputer(int player) const;
    /// Gives a person's place to the computer, or the computer's to a person.
    void changeOver(int player);
    Strength strength() const { return m_strength; }
    void setInPlayMode(bool on);

    /// Returns the switch that has the computer play all but the first.
    QAction* othersAction() const { return m_others; }
    /// Returns the menu with a switch for each player, and the strengths.
    QMenu* menu() const { return m_menu; }

signals:
    void changed();

private:
    void addStrengths(QWidget& pane);
    void listPlayers();
    uint bitOf(int player) const;
    void setComputers(uint computers);

    const Match& m_match;
    Preferences& m_preferences;
    QMenu* m_menu;
    QAction* m_others;
    QList<QAction*> m_strengths;
    Strength m_strength;
    /// It has a bit for each place in the order of play that is the computer's, since tables number their players
    /// freely.
    uint m_computers = 0;
    /// This is the play-test's seating, while play mode has its own.
    std::optional<uint> m_testComputers;
};

} // namespace triptych::ultrapool
