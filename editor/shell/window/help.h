#pragma once

#include "editor/shell/panels/command_palette.h"

#include <QUrl>

namespace triptych {

class Tabs;

/// Returns every action in these menus and in the menus within them.
std::vector<Destination> actionsOfMenus(const QList<QAction*>& menus);

/// Returns the manual's page for the current tab's game, or else the page about the window.
QUrl manualPageFor(const Tabs& tabs);

/// Lists those of the actions that have keys, in a dialog.
void showKeys(Tabs& tabs, const std::vector<Destination>& actions);
void showAbout(QWidget* parent);

} // namespace triptych
