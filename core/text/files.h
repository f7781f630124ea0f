#pragma once

#include "core/text/limits.h"
#include "core/text/result.h"
#include "core/text/text.h"

#include <QHash>

namespace triptych {

/// Reads the files that a level refers to: from an open document's unsaved text if there is one, and else from the
/// disk. It is a snapshot, cheap to copy and safe on any thread. A default one reads only the disk.
class Files {
public:
    /// Returns the file's text, or fails as readSource() does.
    Result<Text> read(const QString& path, qint64 limit = limits::kTextBytes) const;
    /// Returns whether the file is on the disk or open in a document.
    bool exists(const QString& path) const;
    /// Returns whether a document has the file open, by whatever path.
    bool isOpen(const QString& path) const;

    /// Makes read() return this text for the file, until forget() is called.
    void setOpenText(const QString& path, const Text& text);
    void forget(const QString& path);

private:
    QHash<QString, Text> m_open;
};

/// Returns the path of `name` in `folder`, or an empty string if there is no such file. Levels made on Windows may have
/// a name's letter case wrong, so a file that differs only in case is found too.
QString findIgnoringCase(const Files& files, const QString& folder, const QString& name);

} // namespace triptych
