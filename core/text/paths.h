#pragma once

#include <QString>

/// Qt takes "a/.." out of a path before it looks at the disk, which leads to another file if "a" is a symbolic link.
/// These functions follow links as the system does.
namespace triptych {

/// Returns a path to the same file that Qt may clean without harm. That is `path` itself, unless a ".." in it leads out
/// of a link. Every path that comes from a user or from a level passes through here.
QString safeToClean(const QString& path);

/// Returns the absolute path, with no link in it, of the file that `path` leads to, whether that file exists or not.
/// It is for comparing and for writing, and never for showing.
QString fileIdentity(const QString& path);

/// Returns the name by which a level in `folder` reaches the file. Where a link is not in the way, links are kept.
QString pathFromFolder(const QString& folder, const QString& path);

} // namespace triptych
