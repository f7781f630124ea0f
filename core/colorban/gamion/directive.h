#pragma once

#include "core/text/lines.h"

#include <QStringList>
#include <optional>

namespace triptych::colorban {

/// A key and its value, from a directive or from a plain map's `Key: value` line.
struct KeyValue {
    QByteArray key; ///< in lower case
    QString value;
    Line line;
    Span valueSpan;       ///< as it is written
    bool lenient = false; ///< in a form that the game does not read
    bool byMacro = false; ///< the line has a macro, so `valueSpan` means nothing
};

/// Reads that line of `bytes` as a directive. Returns nothing if it is none.
std::optional<KeyValue> readDirective(QByteArrayView bytes, Line line);
/// Returns `:::key=value` on one line, whatever the value holds, or `:::key` for an empty value.
QByteArray directiveText(QByteArrayView key, const QString& value = {});
/// Turns `\n` and `\\` into what they stand for.
QByteArray unescaped(QByteArrayView value);
/// Returns a title or another value as text that can be shown. A control character, such as NUL, becomes a space, or
/// goes if it stands at an end. Tabs and line breaks stay.
QString printableText(QByteArrayView value);

/// Returns the last entry with that key, which is the one that counts, or null if there is none.
const KeyValue* findKey(const std::vector<KeyValue>& keyValues, QByteArrayView key);
/// Returns the value of the last entry with that key, or an empty string.
QString valueOfKey(const std::vector<KeyValue>& keyValues, QByteArrayView key);

/// Returns the keys of all credits, with "title" first.
const QByteArrayList& creditKeys();
/// Returns whether the key, in lower case, is one of `creditKeys()`.
bool isCreditKey(QByteArrayView key);
/// Returns whether the key says which album a map belongs to, or whose board it borrows.
bool isBoardKey(QByteArrayView key);

} // namespace triptych::colorban
