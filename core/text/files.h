#pragma once

#include "core/text/limits.h"
#include "core/text/result.h"
#include "core/text/text.h"

#include <QHash>

namespace triptych {

/// How a level reads the files that it refers to: an open document's unsaved text, else the disk.
/// It is a snapshot, cheap to copy and safe on any thread. A default one is the disk alone.
class Files {
public:
    Result<Text> read(const QString& path, qint64 limit = limits::kTextBytes) const;
    bool exists(const QString& path) const;
    bool isOpen(const QString& path) const;

    void setOpenText(const QString& path, const Text& text);
    void forget(const QString& path);

private:
    QHash<QString, Text> m_open;
};

/// The path of `name` in `folder`. Levels made on Windows may have a file name's letter case wrong, so a file that
/// differs only in that will do; compare the result's name to warn of it. Empty if there is none.
QString findIgnoringCase(const Files& files, const QString& folder, const QString& name);

} // namespace triptych
