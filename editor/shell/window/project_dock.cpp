#include "editor/shell/window/project_dock.h"

#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/project/project_panel.h"
#include "editor/shell/project/row_words.h"
#include "editor/shell/window/loading.h"
#include "editor/shell/window/project_files.h"
#include "editor/shell/window/tab_menus.h"

#include <QDir>
#include <QGuiApplication>
#include <QLayout>
#include <QMenu>

namespace triptych {
namespace {

const QString kPanelKey = "project/panel-1";
constexpr int kFirstWidth = 230;
/// Opening more at once is more likely a slip than a wish.
constexpr qsizetype kMostOpenedAtOnce = 30;

} // namespace

ProjectDock::ProjectDock(Tabs& tabs, QMainWindow& window)
    : QDockWidget(&window), m_tabs(tabs), m_window(window), m_menu(new QMenu(tr("&Project"), &window)),
      m_show(makeAction(&window, {"view.project", tr("Pro&ject Panel"), "folder", Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                        [this] {
                            if (!m_project)
                                return m_tabs.askToOpenFolder();
                            setVisible(isHidden());
                            if (!isHidden())
                                m_panel->setFocus();
                        })),
      m_find(makeAction(&window, {"project.find", tr("&Find by Title"), "search", Qt::CTRL | Qt::Key_T}, [this] {
          show();
          m_panel->find();
      })) {
    setObjectName("dock.project");
    setFeatures(DockWidgetClosable);
    toggleViewAction()->setVisible(false);
    window.addDockWidget(Qt::LeftDockWidgetArea, this);
    hide();
    m_menu->setObjectName("menu.project");
    m_menu->menuAction()->setVisible(false);
    m_find->setEnabled(false);
    connect(&tabs, &Tabs::folderOpened, this, &ProjectDock::followFolder);
}

ProjectDock::~ProjectDock() {
    // Before the project that it shows.
    delete m_panel;
}

void ProjectDock::followFolder(bool isResumed) {
    const QString folder = m_tabs.projectFolder();
    const QVariantMap left = m_tabs.preferences().value(kPanelKey).toMap();
    if (!m_project || m_project->folder() != folder) {
        remember();
        m_actions.clear();
        m_menu->clear();
        delete std::exchange(m_panel, nullptr);
        m_project.reset();
        if (!folder.isEmpty()) {
            makePanel(folder);
            m_panel->view().setUnfolded(left["unfolded"].toStringList());
            if (const QString path = left["selected"].toString(); isWithin(path, folder))
                m_panel->view().select({path, left.value("level", -1).toInt()});
        }
    }
    m_menu->menuAction()->setVisible(m_panel != nullptr);
    m_find->setEnabled(m_panel != nullptr);
    const bool wasHidden = isHidden();
    setVisible(m_panel && !(isResumed && left["closed"].toBool()));
    if (m_panel && wasHidden)
        m_window.resizeDocks({this}, {std::max(100, left.value("width", kFirstWidth).toInt())}, Qt::Horizontal);
    m_window.layout()->activate();
}

void ProjectDock::makePanel(const QString& folder) {
    ProjectFormats formats;
    std::vector<FormatLook> looks;
    for (const DocumentKind* kind : kindsOf(m_tabs.games())) {
        const ProjectKind own = kind->project ? kind->project() : ProjectKind();
        formats.push_back({kind->format, own.read});
        looks.push_back({kind->icon, kind->thumbnail, own.levelThumbnail});
    }
    m_project = std::make_unique<Project>(folder, std::move(formats), m_tabs.workspace());
    m_panel = new ProjectPanel(*m_project, std::move(looks));
    connect(&m_tabs.preferences(), &Preferences::changed, m_panel, &ProjectPanel::redrawPictures);
    m_project->jobs().setVisible(false);
    setWidget(m_panel);
    m_panel->show();
    setWindowTitle(withoutMnemonics(QDir(folder).dirName()));
    fillMenu();
    m_panel->setMenu(m_menu);

    Project* project = m_project.get();
    connect(&m_tabs, &Tabs::textsChanged, project, &Project::refreshSoon);
    // Not every change on a network's disk, or in a huge folder, is announced.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, project, &Project::refreshSoon);
    connect(project, &Project::checkedAll, this, [this, project] {
        const FindingCounts counts = project->countsIn(project->folder());
        m_tabs.tell(tr("All files are checked. %1").arg(describeCounts(counts)));
    });
    ProjectView* view = &m_panel->view();
    connect(view, &ProjectView::selectedRowsChanged, this, &ProjectDock::enableActions);
    // These are queued, since a dialog must not run inside an event of a view that may be reset meanwhile.
    connect(
        view, &ProjectView::chosen, m_panel, [this](const LevelAddress& row) { open(row.path, row.level); },
        Qt::QueuedConnection);
    connect(
        &m_panel->problems(), &ProjectProblems::chosen, m_panel,
        [this](const QString& path, const Problem& problem) {
            if (Editor* editor = m_tabs.openFile(path); editor && problem.span.end <= editor->document().text().size())
                editor->showProblem(problem);
        },
        Qt::QueuedConnection);
    connect(
        &m_panel->model(), &ProjectModel::dropped, m_panel,
        [this](const QStringList& paths, const QString& to) { showResult(moveInto(m_tabs, *m_project, paths, to)); },
        Qt::QueuedConnection);
}

QAction* ProjectDock::add(QMenu* menu, const ActionSpec& spec, Needs needs, std::function<void()> run) {
    QAction* action = makeAction(m_panel, spec, std::move(run));
    menu->addAction(action);
    m_actions.emplace_back(action, needs);
    return action;
}

void ProjectDock::fillMenu() {
    add(m_menu, {"project.open", tr("&Open"), "open"}, Needs::AnyRow, [this] {
        for (const TreeRow& row : m_panel->view().selectedRows().mid(0, kMostOpenedAtOnce)) {
            if (!row.isFolder())
                open(row.path, row.level);
        }
    });
    addNewMenu();
    m_menu->addSeparator();
    addFileActions();
    m_menu->addSeparator();
    m_menu->addAction(m_find);
    add(m_menu,
        {"project.checkAll", tr("Check &All"), "check", {}, tr("Check every file, and judge every level thoroughly.")},
        Needs::Nothing, [this] {
            show();
            m_project->checkAll();
        });
    add(m_menu,
        {"project.export", tr("&Export Many…"), "export", {}, tr("Export what is selected, or else the whole folder.")},
        Needs::Nothing, [this] {
            QStringList paths;
            for (const TreeRow& row : m_panel->view().selectedRows())
                paths << row.path;
            paths.removeDuplicates();
            exportFiles(m_tabs, *m_project, paths.isEmpty() ? QStringList{m_project->folder()} : paths);
        });
    m_menu->addSeparator();
    // Later, since this action goes with the panel.
    add(m_menu, {"project.close", tr("Close Fol&der")}, Needs::Nothing,
        [this] { QTimer::singleShot(0, this, [this] { m_tabs.openFolder({}); }); });
    enableActions();
}

void ProjectDock::addNewMenu() {
    auto* menu = new QMenu(tr("&New"), m_panel);
    m_menu->addMenu(menu)->setIcon(icon("new"));
    add(menu, {"project.newFolder", tr("New Folder…"), "folder"}, Needs::Nothing,
        [this] { showResult(newFolderIn(m_tabs, *m_project, selectedFolder())); });
    for (const Game& game : m_tabs.games()) {
        menu->addSection(game.name);
        for (const Starter& starter : game.starters)
            add(menu, {"project.new." + starter.id, starter.name, starter.icon}, Needs::Nothing,
                [this, &starter] { showResult(newFileIn(m_tabs, *m_project, selectedFolder(), starter)); });
    }
}

void ProjectDock::addFileActions() {
    add(m_menu, {"project.duplicate", tr("D&uplicate"), "copy", Qt::CTRL | Qt::Key_D}, Needs::OnlyFiles,
        [this] { showResult(duplicateFiles(m_tabs, *m_project, selectedPaths())); });
    add(m_menu, {"project.rename", tr("&Rename…"), "rename", Qt::Key_F2, tr("The files that refer to it are mended.")},
        Needs::OnePath, [this] { showResult(renameFile(m_tabs, *m_project, selectedPaths().front())); });
    add(m_menu, {"project.move", tr("&Move to Folder…"), "move", {}, tr("The files that refer to it are mended.")},
        Needs::Paths, [this] {
            const QStringList paths = selectedPaths();
            if (const QString to = askFolder(&m_window, tr("Move to Folder"), selectedFolder()); !to.isEmpty())
                showResult(moveInto(m_tabs, *m_project, paths, to));
        });
    add(m_menu, {"project.trash", tr("Move to &Trash…"), "delete", Qt::Key_Delete}, Needs::Paths, [this] {
        trashFiles(m_tabs, *m_project, selectedPaths());
        showResult({});
    });
    add(m_menu, {"project.showInFolder", tr("&Show in Folder")}, Needs::OnePath,
        [this] { showInFolder(m_tabs, selectedPaths().front()); });
    add(m_menu, {"project.copyPath", tr("Copy &Path")}, Needs::Paths, [this] { copyPaths(selectedPaths()); });
}

void ProjectDock::enableActions() {
    const QList<TreeRow> rows = m_panel->view().selectedRows();
    // An action on a level's row would take its whole file.
    const bool arePaths = !rows.isEmpty() && selectedPaths().size() == rows.size();
    for (const auto& [action, needs] : std::as_const(m_actions)) {
        switch (needs) {
        case Needs::Nothing: break;
        case Needs::AnyRow: action->setEnabled(!std::ranges::all_of(rows, &TreeRow::isFolder)); break;
        case Needs::OnePath: action->setEnabled(arePaths && rows.size() == 1); break;
        case Needs::Paths: action->setEnabled(arePaths); break;
        case Needs::OnlyFiles: action->setEnabled(arePaths && std::ranges::none_of(rows, &TreeRow::isFolder)); break;
        }
    }
}

void ProjectDock::open(const QString& path, int level) {
    const int file = m_project->indexOf(path);
    if (file >= 0 && m_project->listing()->files[file].format < 0)
        m_tabs.tell(tr("%1 is not a level. It is listed because a level uses it.").arg(QFileInfo(path).fileName()));
    else if (level < 0)
        m_tabs.openFile(path);
    else
        m_tabs.openLevel(path, level);
}

void ProjectDock::showResult(const QString& path) {
    m_project->refresh();
    if (!path.isEmpty())
        m_panel->reveal({path});
}

QStringList ProjectDock::selectedPaths() const {
    QStringList paths;
    for (const TreeRow& row : m_panel->view().selectedRows()) {
        if (row.level < 0)
            paths << row.path;
    }
    return paths;
}

QString ProjectDock::selectedFolder() const {
    const TreeRow row = m_panel->view().selectedRows().value(0, {m_project->folder()});
    return row.isFolder() ? row.path : QFileInfo(row.path).path();
}

std::vector<Destination> ProjectDock::destinations() {
    std::vector<Destination> found;
    const QIcon picture = icon("folder");
    const std::shared_ptr<const FolderListing> listing = m_project ? m_project->listing() : nullptr;
    for (size_t index = 0; listing && index < listing->files.size(); ++index) {
        const ListedFile& file = listing->files[index];
        const QString place = shownPath(*m_project, file.path);
        for (int level = -1; level < file.titles.size() && file.format >= 0; ++level) {
            if (level < 0 || !file.titles[level].isEmpty())
                found.push_back({level < 0 ? QFileInfo(file.path).fileName() : file.titles[level],
                                 place,
                                 {},
                                 picture,
                                 [this, path = file.path, level] { open(path, level); }});
        }
    }
    return found;
}

void ProjectDock::remember() const {
    if (!m_panel)
        return;
    QStringList unfolded = m_panel->view().unfolded();
    unfolded.removeIf([this](const QString& path) { return !isWithin(path, m_project->folder()); });
    const TreeRow selected = m_panel->view().selectedRows().value(0);
    // In play mode the whole menu bar is hidden too, and the user has closed nothing.
    const bool isClosed = isHidden() && !m_window.menuWidget()->isHidden();
    m_tabs.preferences().setValue(kPanelKey, QVariantMap{{"width", width()},
                                                         {"closed", isClosed},
                                                         {"unfolded", unfolded},
                                                         {"selected", selected.path},
                                                         {"level", selected.level}});
}

} // namespace triptych
