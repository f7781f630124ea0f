#pragma once

#include "core/text/limits.h"
#include "core/text/text.h"

#include <QStringList>

namespace triptych {

/// How sure a format is that a file is one of its own. The surest one reads it.
enum class Likeness {
    No,
    Fallback,  ///< text that this format can hold, if no other wants it; a search of a folder passes it by
    ByName,    ///< the name fits, though the content does not show it (an empty or broken file)
    Resembles, ///< parts of the content look like this format
    Certain,   ///< the content starts as only this format does
};

/// One kind of file, as the window and the command line both know it.
struct Format {
    QString id;           ///< as in `info`'s JSON and `--format`
    QString name;         ///< for people
    QStringList patterns; ///< for file dialogs, the usual one first
    Likeness (*recognise)(const QString& fileName, const Text& text) = nullptr;
    qint64 sizeLimit = limits::kTextBytes;
};

} // namespace triptych
