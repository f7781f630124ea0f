#pragma once

#include "core/colorban/gamion/collection.h"
#include "core/colorban/rules/move.h"

namespace triptych::colorban {

// These functions return edits of the collection's text, and `index` is the map's. An empty value removes what it would
// set. Whatever a value holds, it stays text. A plain map becomes a Colorban map where it has no way to hold the value.

/// Sets one of the map's credits. `key` is one of `creditKeys()`.
Edits setCredit(const Collection& collection, int index, const QByteArray& key, const QString& value);
/// Sets the collection's own credit where it stands. A new one goes into the envelope, or into a Sokoban file's header.
Result<Edits> setCollectionCredit(const Collection& collection, const QByteArray& key, const QString& value);
/// Sets the key by which references name the map.
Edits setMapKey(const Collection& collection, int index, const QString& key);
/// Sets `multiplayer`, `context_akey`, or one key of a reference.
Edits setMapSetting(const Collection& collection, int index, const QByteArray& key, const QString& value);

/// A playpath that is to be written.
struct NewPlaypath {
    QString title;                ///< a solution with no title is called "Solution"
    QByteArray moves;             ///< from `movesText`
    std::optional<Counts> counts; ///< set only for a solution; they go into `:::solpath`
    bool optimal = false;         ///< no solution has fewer moves, so `:::optpath` is written instead
};

/// Replaces the map's playpath with that index, or adds one if the index is past the last. It is written like the map's
/// other playpaths. If there is none, it is written as Sokoban programs do in a file with only plain maps.
Edits setPlaypath(const Collection& collection, int index, int playpath, const NewPlaypath& value);
/// Gives the playpath another title, and leaves its moves as they are written.
Edits retitlePlaypath(const Collection& collection, int index, int playpath, const QString& title);
/// Removes the playpath, with the notes that are its own.
Edits removePlaypath(const Collection& collection, int index, int playpath);
/// Returns the lines of a playpath. `bare` asks for the form of Sokoban programs, which holds the moves of one hero.
QByteArrayList playpathLines(const NewPlaypath& playpath, bool bare);

/// Adds `:::dress=KEY`, with those directives, after the map's notes.
Edits addDress(const Collection& collection, int index, const QString& key,
               const std::vector<std::pair<QByteArray, QString>>& directives = {});
/// Removes a dress. Here and below, `dress` is an index into the map's own dresses.
Edits removeDress(const Collection& collection, int index, int dress);
/// Gives the dress another key. Its images stay in the skin folder of the old key.
Edits renameDress(const Collection& collection, int index, int dress, const QString& key);
/// Sets any directive of the dress but `image`. For `chosen` and `skip` the value is "true" or "false".
Edits setDressDirective(const Collection& collection, int index, int dress, const QByteArray& key,
                        const QString& value);
/// Sets the image of `subject`, which is a breed's name or "BREED_X_Y". `file` is written as it is.
Edits setDressImage(const Collection& collection, int index, int dress, const QString& subject, const QString& file);

/// Returns the text with spaces for line breaks and control characters, which a Sokoban file has no way to write.
QByteArray onOneLine(const QString& text);
/// Returns the line `Key: value`, as a plain map or a header holds a credit.
QByteArray plainCreditText(QByteArray key, const QString& value);

} // namespace triptych::colorban
