#pragma once

#include "core/text/result.h"

#include <QKeySequence>
#include <vector>

namespace triptych {

/// An action whose keys can be changed. Editors that share an action share its id, and so its keys.
struct KeyedAction {
    QString id;
    QString name;
    QString editor; ///< for people: the kind of file whose editor has it, or the window
    /// The path to the pane where it works. Two actions meet if one's path starts with the other's.
    QString scope;
    QKeySequence standardKeys;
    QList<QKeySequence> otherKeys; ///< those that it has besides, which stay

    QKeySequence keys() const;
};

using KeyedActions = std::vector<KeyedAction>;

/// The actions that `makeAction` has made for this widget, and with `panesToo` for those within it.
KeyedActions keyedActionsOf(const QWidget& widget, const QString& editor, const QString& scope, bool panesToo);

/// Gives the action these keys, or none, and takes them from each action that it meets. Gives those actions' names.
Result<QStringList> assignKeys(const KeyedActions& all, const KeyedAction& action, const QKeySequence& keys);

} // namespace triptych
