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

/// The directive on that line of `bytes`, if it is one.
std::optional<KeyValue> readDirective(QByteArrayView bytes, Line line);
/// `:::key=value` on one line, whatever the value holds; `:::key` for an empty one.
QByteArray directiveText(QByteArrayView key, const QString& value = {});
/// Turns `\n` and `\\` into what they stand for.
QByteArray unescaped(QByteArrayView value);

/// The last field of that key, which is the one that counts; null if there is none.
const KeyValue* findKey(const std::vector<KeyValue>& keyValues, QByteArrayView key);
QString valueOfKey(const std::vector<KeyValue>& keyValues, QByteArrayView key);

const QByteArrayList& creditKeys();
bool isCreditKey(QByteArrayView key);
/// A key that says which album a map belongs to, or whose board it borrows.
bool isBoardKey(QByteArrayView key);

} // namespace triptych::colorban
