#pragma once

#include "core/colorban/rules/play.h"
#include "core/progress/progress_store.h"

namespace triptych::colorban {

/// The kind of record that holds the win with the fewest pushes. kBestRecord holds that with the fewest moves.
inline const QString kFewestPushesRecord = QStringLiteral("fewest-pushes");

/// A remembered win. In games other than Sokoban, each interaction counts as a push.
struct Win {
    QByteArray letters;
    int moves = 0;
    int pushes = 0;

    bool operator==(const Win&) const = default;
};

/// The best wins of a level that has been won. They may be one and the same.
struct BestWins {
    Win byMoves;
    Win byPushes;

    /// Returns the one or two different wins.
    std::vector<Win> distinct() const {
        return byMoves == byPushes ? std::vector{byMoves} : std::vector{byMoves, byPushes};
    }
};

/// What a win was, measured against those before.
struct Gain {
    bool isFirst = false;
    bool hasFewerMoves = false;
    bool hasFewerPushes = false;

    bool isAny() const { return isFirst || hasFewerMoves || hasFewerPushes; }
};

/// A game that is not over: its move letters, of which the first `place` are made and the others were taken back.
struct SavedGame {
    QByteArray letters;
    int place = 0;

    /// Reads a stored game. A record that is not one gives a game with no moves.
    static SavedGame of(const Record& record);
};

/// A level keeps this many bookmarks, and forgets the oldest.
inline constexpr int kMostBookmarks = 20;

/// What the store remembers of one level. Each call asks the store, so another window's wins are seen.
class LevelProgress {
public:
    LevelProgress(ProgressStore& store, const Board& board, const Game& game);

    const QByteArray& key() const { return m_key; }

    std::optional<BestWins> bests() const;
    /// Remembers a game on this level, if it is won by at least one move and betters a best.
    Gain recordWin(const Play& play) const;

    SavedGame game() const;
    /// Remembers the game in progress. One with no moves is forgotten.
    void keepGame(const SavedGame& game) const;

    /// Returns the moves that lead to each bookmark, the oldest first.
    QByteArrayList bookmarks() const;
    void addBookmark(const QByteArray& letters) const;
    void clearBookmarks() const;

private:
    ProgressStore* m_store;
    QByteArray m_key;
    std::vector<Mover> m_movers;
};

} // namespace triptych::colorban
