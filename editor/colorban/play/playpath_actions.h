#pragma once

#include "editor/colorban/play/play_driver.h"
#include "editor/shell/window/editor.h"

#include <QAction>

namespace triptych::colorban {

/// What turns play into edits or into text. The first saves the moves. Their keys work within `pane`.
QList<QAction*> makePlaypathActions(Editor& editor, QWidget& pane, PlayDriver& driver);

} // namespace triptych::colorban
