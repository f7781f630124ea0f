#pragma once

#include <QAction>
#include <functional>

class QToolBar;
class QToolButton;

namespace triptych {

struct ActionSpec {
    QString id; ///< its object name, such as "grid.brush"; never translated
    QString text;
    QString icon;
    QKeySequence keys;
    QString help; ///< for the tooltip and the status bar
};

/// An action whose keys work while the focus is in `scope`; for the main window, anywhere.
QAction* makeAction(QWidget* scope, const ActionSpec& spec, std::function<void()> run);
QAction* makeToggle(QWidget* scope, const ActionSpec& spec, bool on, std::function<void(bool)> run);
QAction* makeSeparator(QObject* parent);

QToolBar* makeToolBar(const QString& name, QWidget* parent);
/// A button with the action's icon and text, for a panel.
QToolButton* makeButton(QAction* action, QWidget* parent = nullptr);

/// An action's text without its & marks and its final dots.
QString plainName(const QAction& action);

} // namespace triptych
