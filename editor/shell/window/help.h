#pragma once

#include "editor/shell/panels/command_palette.h"

#include <QUrl>

namespace triptych {

class Tabs;

/// Every action in these menus and the menus within them.
std::vector<Destination> actionsOfMenus(const QList<QAction*>& menus);

/// The page that has the name of the current tab's game; else the window's.
QUrl manualPageFor(const Tabs& tabs);

void showKeys(Tabs& tabs, const std::vector<Destination>& actions);
void showAbout(QWidget* parent);

} // namespace triptych
