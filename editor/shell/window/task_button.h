#pragma once

#include <QAbstractButton>

namespace triptych {

/// A large button with an action's icon and name, and a sentence on what it leads to. Enter counts as a click.
class TaskButton : public QAbstractButton {
public:
    TaskButton(QAction& action, const QString& sentence);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace triptych
