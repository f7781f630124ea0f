#pragma once

#include "editor/shell/panels/command_palette.h"

namespace triptych {

/// Every action in these menus and the menus within them.
std::vector<Destination> actionsOfMenus(const QList<QAction*>& menus, bool disabledToo);

void showKeys(QWidget* parent, const std::vector<Destination>& actions);
void showAbout(QWidget* parent);

} // namespace triptych
