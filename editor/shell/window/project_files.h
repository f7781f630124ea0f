#pragma once

#include "core/project/project.h"
#include "editor/shell/window/tabs.h"

/// What the project panel does to files. Each of these asks the user what it must, says which files it will write if
/// they are several, and tells of a failure. Those that return a path return the first new one, or else an empty one.
namespace triptych {

/// Starts a new document as File > New does, and saves it in the folder.
QString newFileIn(Tabs& tabs, const Project& project, const QString& folder, const Starter& starter);
QString newFolderIn(Tabs& tabs, const Project& project, const QString& folder);
/// Copies each file, with its unsaved edits, to a free name beside it.
QString duplicateFiles(Tabs& tabs, const Project& project, const QStringList& paths);
/// Closes the files' tabs and sends the files and folders to the desktop's trash. It never deletes.
void trashFiles(Tabs& tabs, const Project& project, const QStringList& paths);

/// Asks for a new name, which may have folders in it, and goes on as moveInto() does.
QString renameFile(Tabs& tabs, const Project& project, const QString& path);
/// Moves files and folders, and mends what refers to them and what they refer to, in the open documents too.
QString moveInto(Tabs& tabs, const Project& project, const QStringList& paths, const QString& folder);

/// Asks for a format and a folder, and exports all levels that are in `paths` or below them.
void exportFiles(Tabs& tabs, const Project& project, const QStringList& paths);

/// Returns the path as the user reads it: from the project's folder, if it lies there.
QString shownPath(const Project& project, const QString& path);
/// Asks for a name that counts from `folder`, until one can be used. Returns its path, or nothing for Cancel.
std::optional<QString> askPath(Tabs& tabs, const Project& project, const QString& title, const QString& folder,
                               QString name);

} // namespace triptych
