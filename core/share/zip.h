#pragma once

#include "core/text/result.h"

#include <QMap>

namespace triptych {

/// What a zip holds.
struct Archive {
    /// The files' bytes, by their paths, which have `/` between folders.
    QMap<QString, QByteArray> files;
    /// The path of the file that was shared, to which the others belong. It is empty in another program's zip.
    QString mainFile;

    bool operator==(const Archive&) const = default;
};

/// Returns the bytes of a zip. The same files give the same bytes. It refuses what `readZip` would.
Result<QByteArray> writeZip(const Archive& archive);

/// Reads a zip. It fails, before it unpacks anything, on an entry that would land outside a folder, on a link, and on
/// sizes past the limits. It also fails on an entry that is damaged, or that is larger than it says.
Result<Archive> readZip(const QByteArray& bytes);

} // namespace triptych
