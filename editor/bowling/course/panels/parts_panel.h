#pragma once

#include <QWidget>

namespace triptych::bowling {

/// Returns a new panel with a named button for each tool that adds a part, above the outline.
QWidget* partsPanel(const QList<QAction*>& tools, QWidget* outline);

} // namespace triptych::bowling
