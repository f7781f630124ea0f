#include "editor/shell/window/help.h"

#include "core/text/tr.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/manual/manual_window.h"
#include "editor/shell/window/preference_pages.h"
#include "editor/shell/window/tabs.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace triptych {
namespace {

void collectActions(const QList<QAction*>& actions, const QString& path, std::vector<Destination>& found) {
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        const QString name = plainName(*action).section('\t', 0, 0);
        if (QMenu* menu = QMenu::menuInAction(action)) {
            if (const QString keys = action->text().section('\t', 1); !keys.isEmpty())
                found.push_back({name, path, keys, action->icon(), [menu] { menu->popup(QCursor::pos()); }});
            collectActions(menu->actions(), path.isEmpty() ? name : path + " › " + name, found);
        } else {
            found.push_back({name, path, action->shortcut().toString(QKeySequence::NativeText), action->icon(),
                             [alive = QPointer(action)] {
                                 if (alive)
                                     alive->trigger();
                             }});
            if (!action->isEnabled())
                found.back().go = {};
        }
    }
}

} // namespace

std::vector<Destination> actionsOfMenus(const QList<QAction*>& menus) {
    std::vector<Destination> found;
    collectActions(menus, {}, found);
    return found;
}

QUrl manualPageFor(const Tabs& tabs) {
    // An editor that shows its format in another guise names it, and has a page and a layout of its own.
    if (const QVariant variant = tabs.current() ? tabs.current()->editor().property("variant") : QVariant();
        variant.isValid())
        return manualUrl(variant.toString());
    const auto isCurrent = [tab = tabs.current()](const DocumentKind& kind) { return tab && &tab->kind() == &kind; };
    for (const Game& game : tabs.games()) {
        if (!game.manualPage.isEmpty() && std::ranges::any_of(game.kinds, isCurrent))
            return manualUrl(game.manualPage);
    }
    return manualUrl("window");
}

void showKeys(Tabs& tabs, const std::vector<Destination>& actions) {
    QDialog dialog(tabs.widget());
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
    const auto addWayOn = [&](const QString& id, const QString& text, const QString& help, std::function<void()> go) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::HelpRole);
        describe(button, id, text, help);
        QObject::connect(button, &QPushButton::clicked, &dialog, &QDialog::accept);
        QObject::connect(button, &QPushButton::clicked, &tabs,
                         [&tabs, go = std::move(go)] { QTimer::singleShot(0, &tabs, go); });
    };
    addWayOn("keys.change", Tr::tr("Change…"), Tr::tr("Choose other keys, in Preferences."),
             [&tabs] { showPreferences(tabs, PreferencesPage::Keys); });
    addWayOn("keys.manual", Tr::tr("Mouse and Arrows"), Tr::tr("Open the manual's page of keys."),
             [&tabs] { ManualWindow::present(tabs.widget(), manualUrl("keys")); });
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog.resize(640, 540);
    dialog.exec();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(parent, Tr::tr("About Triptych"),
                       Tr::tr("Triptych %1\n\nA level editor that plays and judges a level while you draw it.\nFree "
                              "software, under the MIT licence.")
                           .arg(QCoreApplication::applicationVersion()));
}

} // namespace triptych
