#pragma once

#include <QStringList>

namespace triptych {

class Tabs;

/// Gives the tabs their menu and closing by the middle button. At their end it puts a list of them all, for when they
/// do not fit, and the buttons of the panels below the level.
void addTabMenus(Tabs& tabs);

/// Opens the folder that holds the file in the desktop's file manager.
void showInFolder(Tabs& tabs, const QString& path);
/// Puts the paths on the clipboard, one to a line.
void copyPaths(const QStringList& paths);

} // namespace triptych
