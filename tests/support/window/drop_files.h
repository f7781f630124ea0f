#pragma once

#include <QWidget>

namespace triptych::test {

/// Drops the files on the widget, as from a file manager.
void dropFiles(QWidget* widget, QPoint point, const QStringList& paths);

} // namespace triptych::test
