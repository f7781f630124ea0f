#pragma once

#include <QAction>
#include <functional>

class QToolBar;
class QToolButton;

namespace triptych {

/// What an action is called, and how it is shown.
struct ActionSpec {
    QString id; ///< Keys, settings and tests find it by this, such as "grid.brush". It is never translated.
    QString text;
    QString icon;
    QKeySequence keys;
    QString help; ///< A sentence for the tooltip and the status bar.
};

/// Returns a new action whose keys work while the focus is in `scope` or, if that is the main window, anywhere.
QAction* makeAction(QWidget* scope, const ActionSpec& spec, std::function<void()> run);
/// Does the same for an action that is on or off.
QAction* makeToggle(QWidget* scope, const ActionSpec& spec, bool on, std::function<void(bool)> run);
QAction* makeSeparator(QObject* parent);

/// Returns a new tool bar that the user can neither move nor hide.
QToolBar* makeToolBar(const QString& name, QWidget* parent);
/// Returns a new button with the action's icon and text, for a panel.
QToolButton* makeButton(QAction* action, QWidget* parent = nullptr);

/// Returns an action's text without its & marks and its final dots.
QString plainName(const QAction& action);

} // namespace triptych
