#pragma once

#include <QStringList>

namespace triptych::fuzz {

/// One for each parser. tests/fuzz/inputs has a folder of each name.
QStringList targetNames();

/// Reads any bytes as a file of that format, checks it, and edits it. Gives the promises that were broken on the way.
/// It reads no other file.
QStringList exercise(const QString& target, const QByteArray& bytes);

} // namespace triptych::fuzz
