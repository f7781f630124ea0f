#pragma once

#include <QByteArrayList>
#include <QString>

/// Changes to JSON texts that leave all else as it was written. Each text that is passed in must be valid or empty.
namespace triptych::bowling {

/// These return a value as JSON spells it. A number is the shortest that reads back the same.
QByteArray jsonNumber(double number);
QByteArray jsonString(const QString& string);

/// Returns the text of the object's member, which is empty if it has none.
QByteArray memberText(const QByteArray& object, const QString& key);
/// Returns the object with this value for the key, or without the key if the value is empty. A new member comes last.
/// A text that is no object counts as an empty one.
QByteArray withMember(const QByteArray& object, const QString& key, const QByteArray& value);

/// Returns the texts of an array's items, or none if it is no array.
QByteArrayList itemTexts(const QByteArray& array);
/// Returns the array with these items, laid out as its old ones were. If it had none, each item follows `lead`, which
/// is either empty or a line end and an indentation.
QByteArray withItems(const QByteArray& array, const QByteArrayList& items, const QByteArray& lead = {});

} // namespace triptych::bowling
