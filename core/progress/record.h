#pragma once

#include <QByteArray>
#include <QHash>
#include <QString>
#include <optional>

namespace triptych {

/// One thing that is remembered of a level.
struct Record {
    QByteArray value;
    /// Only a best result has these two. The lower score is the better one, and the tie-break decides between equals.
    std::optional<qint64> score;
    qint64 tieBreak = 0;

    /// Returns whether this takes the place of `old`, as it does unless both have scores and this one is no better.
    bool replaces(const Record& old) const {
        return !score || !old.score || std::pair(*score, tieBreak) < std::pair(*old.score, old.tieBreak);
    }
    bool operator==(const Record&) const = default;
};

/// Records of one kind, by the keys of their levels.
using Records = QHash<QByteArray, Record>;
/// Records by their kind.
using RecordsByKind = QHash<QString, Records>;

/// The kind of record that holds the best win by a game's main measure. A level that has one is won.
inline const QString kBestRecord = QStringLiteral("best");
/// The kind of record that holds the game in progress.
inline const QString kGameRecord = QStringLiteral("game");

} // namespace triptych
