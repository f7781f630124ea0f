#include "editor/shell/look/shortcuts.h"

#include "editor/shell/look/plain_text.h"

#include <QApplication>
#include <QSettings>
#include <QWidget>

namespace triptych {
namespace {

const QString kKeysGroup = "keys";
constexpr const char* kBindingProperty = "binding";

void followChoice(QAction& action, const KeyBinding& binding) {
    const QKeySequence keys = chosenKeys(action.objectName()).value_or(binding.standardKeys);
    const QList<QKeySequence> others = action.shortcuts().mid(1);
    if (others.isEmpty())
        action.setShortcut(keys);
    else
        action.setShortcuts(QList{keys} + others);
    QString tip = binding.name;
    if (!keys.isEmpty())
        tip += " (" + keys.toString(QKeySequence::NativeText) + ')';
    action.setToolTip(action.statusTip().isEmpty() ? tip : plainToolTip(tip + '\n' + action.statusTip()));
}

void followChoices(const QString& id = {}) {
    for (const QWidget* widget : QApplication::allWidgets()) {
        for (QAction* action : widget->findChildren<QAction*>(id, Qt::FindDirectChildrenOnly)) {
            if (const std::optional<KeyBinding> binding = bindingOf(*action))
                followChoice(*action, *binding);
        }
    }
}

} // namespace

void bindKeys(QAction& action, const KeyBinding& binding) {
    action.setProperty(kBindingProperty, QVariant::fromValue(binding));
    followChoice(action, binding);
}

std::optional<KeyBinding> bindingOf(const QAction& action) {
    const QVariant binding = action.property(kBindingProperty);
    return binding.isValid() ? std::optional(binding.value<KeyBinding>()) : std::nullopt;
}

std::optional<QKeySequence> chosenKeys(const QString& id) {
    const QVariant chosen = QSettings().value(kKeysGroup + '/' + id);
    return chosen.isValid() ? std::optional(QKeySequence::fromString(chosen.toString())) : std::nullopt;
}

void chooseKeys(const QString& id, const std::optional<QKeySequence>& keys) {
    if (keys)
        QSettings().setValue(kKeysGroup + '/' + id, keys->toString());
    else
        QSettings().remove(kKeysGroup + '/' + id);
    followChoices(id);
}

void forgetChosenKeys() {
    QSettings().remove(kKeysGroup);
    followChoices();
}

} // namespace triptych
