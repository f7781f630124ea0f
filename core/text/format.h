#pragma once

#include "core/text/limits.h"
#include "core/text/text.h"

#include <QStringList>

namespace triptych {

/// How sure a format is that a file is one of its own. The surest one reads it.
enum class Likeness {
    No,        ///< It is not this format.
    Fallback,  ///< This format takes it if no other does, but a search of a folder passes it by.
    ByName,    ///< The name fits, though the content does not show it, as in an empty or broken file.
    Resembles, ///< Parts of the content look like this format.
    Certain,   ///< The content starts as only this format does.
};

/// One kind of file, as the window and the command line both know it.
struct Format {
    QString id;           ///< The name in `info`'s JSON and for `--format`.
    QString name;         ///< The name that people see.
    QStringList patterns; ///< The names that file dialogs offer, with the usual one first.
    Likeness (*recognise)(const QString& fileName, const Text& text) = nullptr;
    qint64 sizeLimit = limits::kTextBytes;
    /// Whether the game understands a byte-order mark and UTF-16. One that reads bytes does not, which gives a warning.
    bool gameReadsUnicode = false;
};

} // namespace triptych
