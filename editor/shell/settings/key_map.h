#pragma once

#include "core/text/result.h"

#include <QKeySequence>
#include <vector>

namespace triptych {

/// An action whose keys can be changed. Editors that share an action share its id, and so its keys.
struct KeyedAction {
    QString id;
    QString name;
    QString editor; ///< The name, for people, of the kind of file whose editor has it, or of the window.
    /// The path to the pane where it works. Two actions cannot share keys if one's path starts with the other's.
    QString scope;
    QKeySequence standardKeys;
    QList<QKeySequence> otherKeys; ///< Further keys that it has, which the user cannot change.

    /// Returns the keys that the user has chosen, or else the standard ones.
    QKeySequence keys() const;
};

using KeyedActions = std::vector<KeyedAction>;

/// Returns the actions that `makeAction` has made for this widget and, with `panesToo`, for the widgets within it.
KeyedActions keyedActionsOf(const QWidget& widget, const QString& editor, const QString& scope, bool panesToo);

/// Gives the action these keys, which may be none, and takes them from each action that cannot share them. Returns the
/// names of those actions.
Result<QStringList> assignKeys(const KeyedActions& all, const KeyedAction& action, const QKeySequence& keys);

} // namespace triptych
