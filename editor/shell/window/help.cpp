#include "editor/shell/window/help.h"

#include "core/text/tr.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace triptych {
namespace {

void collectActions(const QList<QAction*>& actions, const QString& path, bool disabledToo,
                    std::vector<Destination>& found) {
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible() || (!action->isEnabled() && !disabledToo))
            continue;
        const QString name = plainName(*action).section('\t', 0, 0);
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            collectActions(menu->actions(), path.isEmpty() ? name : path + " › " + name, disabledToo, found);
        } else {
            found.push_back({name, path, action->shortcut().toString(QKeySequence::NativeText), action->icon(),
                             [alive = QPointer(action)] {
                                 if (alive)
                                     alive->trigger();
                             }});
        }
    }
}

} // namespace

std::vector<Destination> actionsOfMenus(const QList<QAction*>& menus, bool disabledToo) {
    std::vector<Destination> found;
    collectActions(menus, {}, disabledToo, found);
    return found;
}

void showKeys(QWidget* parent, const std::vector<Destination>& actions) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Keys"));
    auto* list = new QTreeWidget;
    describe(list, "keys", Tr::tr("Keys"), Tr::tr("Keys belong to the pane that has the focus."));
    list->setHeaderLabels({Tr::tr("Action"), Tr::tr("Keys"), Tr::tr("Menu")});
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    for (const Destination& action : actions) {
        if (!action.keys.isEmpty())
            list->addTopLevelItem(new QTreeWidgetItem({action.name, action.keys, action.detail}));
    }
    list->header()->resizeSections(QHeaderView::ResizeToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog.resize(520, 540);
    dialog.exec();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(parent, Tr::tr("About Triptych"),
                       Tr::tr("Triptych %1\n\nA level editor that plays and judges a level while you draw it.\nFree "
                              "software, under the MIT licence.")
                           .arg(QCoreApplication::applicationVersion()));
}

} // namespace triptych
