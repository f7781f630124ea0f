#pragma once

#include "core/colorban/gamion/collection.h"
#include "core/colorban/rules/move.h"

namespace triptych::colorban {

// An empty value removes what it would set. Whatever a value holds, it stays text. A plain map becomes a Colorban map
// where it has no way to hold the value.

/// `key` is one of `creditKeys()`.
Edits setCredit(const Collection& collection, int index, const QByteArray& key, const QString& value);
/// The collection's own credit: where it stands, else in the envelope, or in a Sokoban file's header.
Result<Edits> setCollectionCredit(const Collection& collection, const QByteArray& key, const QString& value);
Edits setMapKey(const Collection& collection, int index, const QString& key);
/// `multiplayer`, `context_akey`, or a key of a reference.
Edits setMapSetting(const Collection& collection, int index, const QByteArray& key, const QString& value);

struct NewPlaypath {
    QString title;
    QByteArray moves;             ///< from `movesText`
    std::optional<Counts> counts; ///< for a solution: they go into `:::solpath`
    bool optimal = false;         ///< `:::optpath` in its place
};

/// Replaces the map's playpath of that index; one past the last adds it.
Edits setPlaypath(const Collection& collection, int index, int playpath, const NewPlaypath& value);
Edits retitlePlaypath(const Collection& collection, int index, int playpath, const QString& title);
Edits removePlaypath(const Collection& collection, int index, int playpath);
/// The lines of a playpath. `bare` asks for Sokoban programs' form, where the moves allow it.
QByteArrayList playpathLines(const NewPlaypath& playpath, bool bare);

/// Adds `:::dress=KEY`, with those directives, after the map's notes.
Edits addDress(const Collection& collection, int index, const QString& key,
               const std::vector<std::pair<QByteArray, QString>>& directives = {});
// `dress` is an index into the map's own dresses.
Edits removeDress(const Collection& collection, int index, int dress);
Edits renameDress(const Collection& collection, int index, int dress, const QString& key);
/// Any directive but `image`. For `chosen` and `skip` the value is "true" or "false".
Edits setDressDirective(const Collection& collection, int index, int dress, const QByteArray& key,
                        const QString& value);
/// `subject` is a breed's name or "BREED_X_Y"; `file` is written as it is.
Edits setDressImage(const Collection& collection, int index, int dress, const QString& subject, const QString& file);

/// Text for a line of a Sokoban file, which has no way to write a line break.
QByteArray onOneLine(const QString& text);
/// `Key: value`
QByteArray plainCreditText(QByteArray key, const QString& value);

} // namespace triptych::colorban
