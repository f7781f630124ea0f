#include "editor/shell/window/main_window.h"

#include "core/progress/progress_store.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/settings/desktop_theme.h"
#include "editor/shell/settings/general_page.h"
#include "editor/shell/window/field_undo.h"
#include "editor/shell/window/menu_bar.h"
#include "editor/shell/window/menu_keys.h"
#include "editor/shell/window/project_dock.h"
#include "editor/shell/window/welcome_page.h"

#include <QCloseEvent>
#include <QLabel>
#include <QLayout>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace triptych {
namespace {

const QString kGeometryKey = "window/geometry";
constexpr QSize kFirstSize(1440, 860);
constexpr int kMessageMilliseconds = 6000;

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Games games)
    : m_tabs(new Tabs(std::move(games), this)), m_project(new ProjectDock(*m_tabs, *this)), m_pages(new QStackedWidget),
      m_welcome(new WelcomePage(*m_tabs)), m_hint(quietLabel()), m_readout(plainLabel()) {
    applyChosenTheme(m_tabs->preferences());
    connect(&m_tabs->preferences(), &Preferences::changed, this, [this](const QString& key) {
        if (key == kThemeKey || key == kDesktopThemeKey)
            applyChosenTheme(m_tabs->preferences());
    });
    passUndoThroughFields(this);
    keepPlainKeysInMenus(this);
    setWindowIcon(icon("triptych"));
    setAcceptDrops(true);
    setMenuBar(new MenuBar(*m_tabs, *m_project, this));
    m_pages->addWidget(m_tabs);
    m_pages->addWidget(m_welcome);
    setCentralWidget(m_pages);

    // Their text changes with every move of the pointer, and must not lay the window out again.
    for (QLabel* label : {m_hint, m_readout}) {
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setIndent(6);
    }
    // A width that is ignored gets no room beside the hint's stretch, and would lie beyond the window's edge.
    m_readout->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_hint, 1);
    // With a stretch, it would take all the room whenever a message hides the hint.
    statusBar()->addPermanentWidget(m_readout);

    connect(m_tabs, &Tabs::stateChanged, this, &MainWindow::followCurrentTab);
    connect(m_tabs, &Tabs::restartRequested, this, [this] { m_wantsRestart = close(); });
    connect(m_tabs, &Tabs::told, this,
            [this](const QString& message) { statusBar()->showMessage(message, kMessageMilliseconds); });
    connect(
        &ProgressStore::instance(), &ProgressStore::troubled, this,
        [this](const QString& message) { showError(this, message); }, Qt::QueuedConnection);
    if (!restoreGeometry(m_tabs->preferences().value(kGeometryKey).toByteArray())) {
        resize(kFirstSize.boundedTo(screen()->availableSize()));
        // The window's frame needs room too.
        if (size() != kFirstSize)
            setWindowState(Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow() {
    // Hidden tabs remember their layout. The menus go next, as they watch the documents.
    hide();
    m_tabs->disconnect(this);
    delete menuBar();
    delete m_welcome;
    delete m_project;
    // While the window is whole: as one tab goes, the others that refer to its file rebuild their panels.
    delete m_tabs;
    ProgressStore::instance().finish();
}

void MainWindow::start(const QStringList& paths) {
    // The tabs show first, so that a start with a file never pays for the welcome page.
    show();
    m_tabs->resume();
    for (const QString& path : paths)
        m_tabs->openFile(path);
    followCurrentTab();
}

void MainWindow::showAlone(QWidget* page) {
    QWidget* old = std::exchange(m_alone, page);
    setAcceptDrops(!page);
    addActions(std::exchange(m_silencedActions, {}));
    for (const QPointer<QWidget>& part : std::exchange(m_hiddenParts, {})) {
        if (part)
            part->show();
    }
    if (page) {
        m_pages->addWidget(page);
        m_pages->setCurrentWidget(page);
        for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (part != centralWidget() && part->isVisible() && (!part->isWindow() || part->inherits("QDockWidget")))
                m_hiddenParts.emplace_back(part)->hide();
        }
        for (QAction* action : actions()) {
            if (!QStringList{"file.save", "file.quit", "help.manual"}.contains(action->objectName()))
                removeAction(m_silencedActions.emplace_back(action));
        }
    }
    // The tabs must have their old size again before they show, or their docks and views would move.
    layout()->activate();
    followCurrentTab();
    if (old)
        m_pages->removeWidget(old);
}

void MainWindow::followCurrentTab() {
    const Tab* tab = m_tabs->current();
    m_pages->setCurrentWidget(m_alone ? m_alone : tab ? m_tabs : m_welcome);
    setWindowTitle(tab ? tab->document().name().replace("[*]", "[*][*]") + "[*] — Triptych" : "Triptych");
    setWindowModified(tab && tab->document().isModified());
    disconnect(m_statusLink);
    if (tab)
        m_statusLink = connect(&tab->editor(), &Editor::statusChanged, this, &MainWindow::showStatus);
    showStatus();
}

void MainWindow::showStatus() {
    const Tab* tab = m_tabs->current();
    const QString hint = tab ? tab->editor().hint() : tr("Drop a file or a folder here to open it.");
    const QString readout = tab ? tab->editor().readout() : QString();
    // The width changes in steps, since each change lays the status bar out again.
    constexpr int kStep = 80;
    const int needed = readout.isEmpty() ? 0 : fontMetrics().horizontalAdvance(readout) + 2 * m_readout->indent();
    m_readout->setFixedWidth(std::min((needed + kStep - 1) / kStep * kStep, width() / 2));
    m_readout->setText(readout);
    m_hint->setText(
        fontMetrics().elidedText(hint, Qt::ElideRight, width() - m_readout->width() - 4 * m_hint->indent()));
    m_hint->setToolTip(m_hint->text() == hint ? QString() : plainToolTip(hint));
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    showStatus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_tabs->mayQuit());
    m_project->remember();
    m_tabs->preferences().setValue(kGeometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that the files came from does not wait on a dialog.
    QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] {
        for (const QString& path : paths)
            m_tabs->openFile(path);
    });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace triptych
