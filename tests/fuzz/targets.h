#pragma once

#include <QStringList>

namespace triptych::fuzz {

/// One for each parser, or for a few related ones. tests/fuzz/inputs has a folder of each name.
QStringList targetNames();

/// What became of one input.
struct Outcome {
    QStringList broken; ///< the promises that were broken on the way
    bool isRefused = false;
};

/// Reads any bytes as a file of that format, checks it, and edits it.
Outcome exercise(const QString& target, const QByteArray& bytes);

} // namespace triptych::fuzz
