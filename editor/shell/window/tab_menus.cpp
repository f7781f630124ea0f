#include "editor/shell/window/tab_menus.h"

#include "core/text/tr.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/window/panel_buttons.h"
#include "editor/shell/window/tabs.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QTabBar>
#include <QToolButton>

namespace triptych {
namespace {

class MiddleClickCloser : public QObject {
public:
    explicit MiddleClickCloser(Tabs& tabs) : QObject(&tabs), m_tabs(tabs) { tabs.tabBar()->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* mouse = event->type() == QEvent::MouseButtonRelease ? static_cast<QMouseEvent*>(event) : nullptr;
        if (!mouse || mouse->button() != Qt::MiddleButton)
            return false;
        m_tabs.closeTab(m_tabs.all().value(m_tabs.tabBar()->tabAt(mouse->position().toPoint())));
        return true;
    }

private:
    Tabs& m_tabs;
};

/// Stops at the first tab that the user keeps open.
void closeTabs(Tabs& tabs, const QList<Tab*>& closing) {
    for (Tab* tab : closing) {
        if (!tabs.closeTab(tab))
            return;
    }
}

void showTabMenu(Tabs& tabs, QPoint at) {
    const qsizetype index = tabs.tabBar()->tabAt(at);
    Tab* tab = tabs.all().value(index);
    if (!tab)
        return;
    auto* menu = new QMenu(&tabs);
    menu->setObjectName("menu.tab");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& id, const QString& text, bool enabled, const std::function<void()>& run) {
        QAction* action = menu->addAction(text);
        action->setObjectName(id);
        action->setEnabled(enabled);
        // Queued, so that the menu has gone before a dialog comes.
        QObject::connect(action, &QAction::triggered, tab, [&tabs, run] { QTimer::singleShot(0, &tabs, run); });
    };
    QList<Tab*> others = tabs.all();
    others.removeOne(tab);
    const QString path = tab->document().path();
    add("tab.close", Tr::tr("&Close"), true, [&tabs, tab] { tabs.closeTab(tab); });
    add("tab.closeOthers", Tr::tr("Close &Others"), !others.isEmpty(), [&tabs, others] { closeTabs(tabs, others); });
    add("tab.closeRight", Tr::tr("Close to the &Right"), index < others.size(),
        [&tabs, others, index] { closeTabs(tabs, others.mid(index)); });
    menu->addSeparator();
    add("tab.showInFolder", Tr::tr("&Show in Folder"), !path.isEmpty(), [&tabs, path] { showInFolder(tabs, path); });
    add("tab.copyPath", Tr::tr("Copy &Path"), !path.isEmpty(), [path] { copyPaths({path}); });
    menu->popup(tabs.tabBar()->mapToGlobal(at));
}

void listTabs(Tabs& tabs, QMenu& menu) {
    menu.clear();
    for (Tab* tab : tabs.all()) {
        QAction* action = menu.addAction(tabs.tabIcon(tabs.indexOf(tab)), withoutMnemonics(tabs.titleOf(*tab)), tab,
                                         [&tabs, tab] { tabs.setCurrentWidget(tab); });
        if (tab == tabs.current())
            menu.setDefaultAction(action);
    }
}

} // namespace

void addTabMenus(Tabs& tabs) {
    new MiddleClickCloser(tabs);
    tabs.tabBar()->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(tabs.tabBar(), &QWidget::customContextMenuRequested, &tabs,
                     [&tabs](QPoint at) { showTabMenu(tabs, at); });

    auto* button = new QToolButton;
    describe(button, "tabs.list", Tr::tr("Open documents"), Tr::tr("List all open tabs."));
    button->setIcon(icon("more"));
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, &tabs, [&tabs, menu] { listTabs(tabs, *menu); });

    auto* panels = new PanelButtons;
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 4, 2);
    row->addWidget(button);
    row->addWidget(panels);
    tabs.setCornerWidget(corner);
    QObject::connect(&tabs, &Tabs::stateChanged, panels,
                     [&tabs, panels] { panels->follow(tabs.current() ? &tabs.current()->bottomPanels() : nullptr); });
}

void showInFolder(Tabs& tabs, const QString& path) {
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
        showError(tabs.widget(), Tr::tr("No program was found to show %1.").arg(QDir::toNativeSeparators(folder)));
}

void copyPaths(const QStringList& paths) {
    QGuiApplication::clipboard()->setText(QDir::toNativeSeparators(paths.join('\n')));
}

} // namespace triptych
