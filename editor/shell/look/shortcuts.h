#pragma once

#include <QAction>
#include <optional>

/// The keys that the user has chosen for actions, kept in the settings under the actions' ids.
namespace triptych {

/// The name and the keys that an action was made with. Its text and its keys may have changed since.
struct KeyBinding {
    QString name;
    QKeySequence standardKeys;
};

/// Gives a new action the keys chosen for it, else the standard ones, and a tooltip that names them.
void bindKeys(QAction& action, const KeyBinding& binding);
/// Returns what bindKeys() was given for this action, or nothing if it was never called.
std::optional<KeyBinding> bindingOf(const QAction& action);

/// Returns the user's keys for an action: nothing if there is no choice, and an empty sequence if the choice is no
/// keys.
std::optional<QKeySequence> chosenKeys(const QString& id);
/// Stores the user's keys, and applies them in every tab. With nothing, the action gets its standard keys back.
void chooseKeys(const QString& id, const std::optional<QKeySequence>& keys);
/// Gives every action its standard keys back.
void forgetChosenKeys();

} // namespace triptych
