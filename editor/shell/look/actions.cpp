#include "editor/shell/look/actions.h"

#include "editor/shell/look/icons.h"
#include "editor/shell/look/shortcuts.h"

#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>

namespace triptych {
namespace {

QAction* bareAction(QWidget* scope, const ActionSpec& spec) {
    auto* action = new QAction(icon(spec.icon), spec.text, scope);
    action->setObjectName(spec.id);
    action->setShortcutContext(scope->inherits("triptych::MainWindow") ? Qt::WindowShortcut
                                                                       : Qt::WidgetWithChildrenShortcut);
    action->setStatusTip(spec.help);
    bindKeys(*action, {plainName(*action), spec.keys});
    scope->addAction(action);
    return action;
}

} // namespace

QAction* makeAction(QWidget* scope, const ActionSpec& spec, std::function<void()> run) {
    QAction* action = bareAction(scope, spec);
    QObject::connect(action, &QAction::triggered, scope, std::move(run));
    return action;
}

QAction* makeToggle(QWidget* scope, const ActionSpec& spec, bool on, std::function<void(bool)> run) {
    QAction* action = bareAction(scope, spec);
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(action, &QAction::toggled, scope, std::move(run));
    return action;
}

QAction* makeSeparator(QObject* parent) {
    auto* separator = new QAction(parent);
    separator->setSeparator(true);
    return separator;
}

QToolBar* makeToolBar(const QString& name, QWidget* parent) {
    auto* bar = new QToolBar(name, parent);
    bar->setAccessibleName(name);
    bar->setIconSize({20, 20});
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    return bar;
}

QToolButton* makeButton(QAction* action, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QString plainName(const QAction& action) {
    static const QRegularExpression mark("&(.)");
    return action.text().replace(mark, "\\1").remove(u'…');
}

} // namespace triptych
