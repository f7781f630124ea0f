#pragma once

#include "editor/colorban/play/play_driver.h"
#include "editor/shell/window/editor.h"

#include <QAction>

namespace triptych::colorban {

/// Makes the actions that store, rename, delete, copy and paste moves. Their keys work within `pane`.
QList<QAction*> makePlaypathActions(Editor& editor, QWidget& pane, PlayDriver& driver);

} // namespace triptych::colorban
