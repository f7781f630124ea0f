#include "editor/shell/settings/key_map.h"

#include "core/text/tr.h"
#include "editor/shell/look/shortcuts.h"

#include <QWidget>

namespace triptych {
namespace {

bool panesNeed(const QKeySequence& keys) {
    constexpr std::array kSteering{Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,    Qt::Key_Down, Qt::Key_Escape,
                                   Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space, Qt::Key_Tab,  Qt::Key_Backtab};
    return !keys[0].keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           std::ranges::count(kSteering, keys[0].key()) > 0;
}

bool isDigit(const QKeySequence& keys) {
    return keys[0].toCombined() >= Qt::Key_0 && keys[0].toCombined() <= Qt::Key_9;
}

bool isMnemonic(const QKeySequence& keys) {
    return keys[0].keyboardModifiers() == Qt::AltModifier && keys[0].key() < Qt::Key_Escape &&
           QChar::isLetter(static_cast<char32_t>(keys[0].key()));
}

bool meets(const KeyedActions& all, const QString& id, const KeyedAction& other) {
    return other.id != id && std::ranges::any_of(all, [&](const KeyedAction& own) {
               return own.id == id && (own.scope.startsWith(other.scope) || other.scope.startsWith(own.scope));
           });
}

void give(const KeyedActions& all, const QString& id, const QKeySequence& keys) {
    const bool standard =
        std::ranges::all_of(all, [&](const KeyedAction& own) { return own.id != id || own.standardKeys == keys; });
    chooseKeys(id, standard ? std::nullopt : std::optional(keys));
}

} // namespace

QKeySequence KeyedAction::keys() const {
    return chosenKeys(id).value_or(standardKeys);
}

KeyedActions keyedActionsOf(const QWidget& widget, const QString& editor, const QString& scope, bool panesToo) {
    KeyedActions found;
    for (const QAction* action : widget.actions()) {
        const std::optional<KeyBinding> binding = bindingOf(*action);
        if (binding && action->parent() == &widget && !action->objectName().isEmpty())
            found.push_back({action->objectName(), binding->name, editor, scope, binding->standardKeys,
                             action->shortcuts().mid(1)});
    }
    int number = 0;
    for (const QObject* child : panesToo ? widget.children() : QObjectList()) {
        if (const auto* pane = qobject_cast<const QWidget*>(child))
            std::ranges::move(keyedActionsOf(*pane, editor, scope + QString::number(++number) + '/', true),
                              std::back_inserter(found));
    }
    return found;
}

Result<QStringList> assignKeys(const KeyedActions& all, const KeyedAction& action, const QKeySequence& keys) {
    const QString shown = keys.toString(QKeySequence::NativeText);
    if (keys != action.standardKeys && panesNeed(keys))
        return failure(Tr::tr("%1 is needed to move about in the panes.").arg(shown));
    if (keys != action.standardKeys && isMnemonic(keys))
        return failure(Tr::tr("Alt and a letter open a menu."));
    if (isDigit(keys) && !isDigit(action.standardKeys))
        return failure(Tr::tr("The digits pick a colour, a player or a view."));
    KeyedActions rivals;
    std::ranges::copy_if(all, std::back_inserter(rivals),
                         [&](const KeyedAction& other) { return !keys.isEmpty() && meets(all, action.id, other); });
    for (const KeyedAction& rival : rivals) {
        if (rival.otherKeys.contains(keys))
            return failure(Tr::tr("%1 always belongs to “%2”.").arg(shown, rival.name));
    }
    QStringList losers;
    for (const KeyedAction& rival : rivals) {
        if (rival.keys() == keys) {
            give(all, rival.id, {});
            losers << rival.name;
        }
    }
    give(all, action.id, keys);
    return losers;
}

} // namespace triptych
