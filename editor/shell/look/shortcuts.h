#pragma once

#include <QAction>
#include <optional>

/// The keys that the user has chosen for actions, kept in the settings under the actions' ids.
namespace triptych {

/// What an action was made with. Its text and its keys may have changed since.
struct Binding {
    QString name;
    QKeySequence standardKeys;
};

/// Gives a new action the keys chosen for it, else the standard ones, and a tooltip that names them.
void bindKeys(QAction& action, const Binding& binding);
std::optional<Binding> bindingOf(const QAction& action);

/// Nothing if the user has not chosen; an empty sequence if the choice is no keys.
std::optional<QKeySequence> chosenKeys(const QString& id);
/// These hold at once, in every tab. Nothing goes back to the standard keys.
void chooseKeys(const QString& id, const std::optional<QKeySequence>& keys);
void forgetChosenKeys();

} // namespace triptych
