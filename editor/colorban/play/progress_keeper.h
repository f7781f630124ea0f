#pragma once

#include "core/colorban/progress/level_progress.h"
#include "editor/colorban/play/play_driver.h"

namespace triptych::colorban {

/// Remembers the wins and the game that are played by hand, and takes a level's game up again when it is shown.
class ProgressKeeper : public QObject {
    Q_OBJECT

public:
    ProgressKeeper(PlayDriver& driver, QObject* parent);
    ~ProgressKeeper() override { keepGame(); }

    const LevelProgress& level() const { return m_level; }
    const std::optional<BestWins>& bests() const { return m_bests; }
    /// Returns what the win that is on the board has bettered.
    Gain gain() const { return m_gain; }
    /// Asks the store for the bests again, which another window or an import may have changed.
    void reread();

signals:
    void changed();

private:
    void followLevel(bool isAnother);
    void resume();
    void notePlay();
    void keepGame();

    PlayDriver& m_driver;
    LevelProgress m_level;
    std::optional<BestWins> m_bests;
    Gain m_gain;
    /// This is the game that has yet to be given to the store, which is not done at each move.
    std::optional<SavedGame> m_unkept;
    QTimer m_pause;
};

} // namespace triptych::colorban
