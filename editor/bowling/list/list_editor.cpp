#include "editor/bowling/list/list_editor.h"

#include "core/bowling/checks/checks.h"
#include "core/bowling/course/building/game_files.h"
#include "core/bowling/level_set/formats.h"
#include "core/bowling/level_set/level_files.h"
#include "core/text/file_io.h"
#include "editor/bowling/export/exporters.h"
#include "editor/bowling/list/difficulty_panel.h"
#include "editor/bowling/list/scene_cards.h"
#include "editor/bowling/playtest/scene_set.h"
#include "editor/bowling/viewport/new_files.h"
#include "editor/bowling/viewport/viewport_editor.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/window/exporting.h"

#include <QDir>
#include <QDockWidget>
#include <QMenu>
#include <QToolBar>

namespace triptych::bowling {

ListEditor::ListEditor(ListDocument& document, Host& host)
    : Editor(document, host, bowlingSyntax()), m_document(document), m_cards(new SceneCards(document)) {
    setCentralWidget(m_cards);
    setHint(tr("The game plays these scenes in order. Double-click one to open it; drag it to move it."));
    addActions();
    connect(m_cards, &SceneCards::activated, this, [this](const QModelIndex& index) { openScene(index.row()); });
    connect(m_cards, &SceneCards::currentRowChanged, this, &ListEditor::enableActions);
    auto* difficulty = new DifficultyPanel(*this, document);
    m_difficultyDock = addPanel("difficulty", tr("Difficulty"), difficulty, Qt::BottomDockWidgetArea);
    connect(m_cards, &SceneCards::currentRowChanged, difficulty, &DifficultyPanel::setCurrent);
    connect(difficulty, &DifficultyPanel::chosen, this, [this](int row) { m_cards->setCurrentRow(row); });
    m_cards->setCurrentRow(0);
    enableActions();
    playInOrder(*this, [this] { return pathsOfScenes(m_document.list(), m_document.folder(), m_document.files()); });
}

void ListEditor::arrangePanels() {
    Editor::arrangePanels();
    resizeDocks({m_difficultyDock}, {std::max(170, height() / 4)}, Qt::Vertical);
}

void ListEditor::addActions() {
    const QList<QAction*> adding{
        makeAction(this,
                   {"list.new", tr("&New Scene…"), "new", {}, tr("Write a scene that plays at once, and add it.")},
                   [this] {
                       if (const QString path = host().ensureHasFolder(m_document)
                                                    ? askAndWriteNewScene(host(), m_document.folder())
                                                    : QString();
                           !path.isEmpty())
                           insertScenes({path});
                   }),
        makeAction(m_cards,
                   {"list.add", tr("&Add Scenes…"), "add", Qt::Key_Insert, tr("Add scenes after the selected one.")},
                   [this] {
                       if (host().ensureHasFolder(m_document))
                           insertScenes(askFilesToOpen(this, tr("Add Scenes"), m_document.folder(),
                                                       {fileFilter(sceneFormat().name, sceneFormat().patterns)}));
                   })};
    m_needScene = {
        makeAction(m_cards, {"list.open", tr("&Open"), "open", {}, tr("Open the selected scene in its own tab.")},
                   [this] { openScene(m_cards->currentRow()); }),
        makeAction(
            m_cards,
            {"list.earlier", tr("&Earlier"), "up", Qt::CTRL | Qt::Key_Left, tr("Play the selected scene sooner.")},
            [this] { moveCurrent(-1); }),
        makeAction(m_cards,
                   {"list.later", tr("&Later"), "down", Qt::CTRL | Qt::Key_Right, tr("Play the selected scene later.")},
                   [this] { moveCurrent(1); }),
        makeAction(m_cards,
                   {"list.remove", tr("&Remove"), "remove", QKeySequence::Delete,
                    tr("Take the scene out of the list. Its file stays.")},
                   [this] { removeCurrent(); })};
    QAction* exportAction =
        makeAction(this,
                   {"list.export", tr("&Export Level Set…"), "export", Qt::CTRL | Qt::Key_E,
                    tr("Copy the list, its scenes and their meshes into one folder, for the game.")},
                   [this] { exportSet(); });
    const QList<QAction*> all = adding + QList{makeSeparator(this)} + m_needScene;
    menu({"levelSet", tr("&Level Set")})->addActions(all);
    addToMenu(Shared::File, {exportAction});
    toolBar()->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar()->addActions(all + QList{makeSeparator(this), exportAction});
    m_cards->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ListEditor::enableActions() {
    for (QAction* action : std::as_const(m_needScene))
        action->setEnabled(m_cards->currentRow() >= 0);
}

void ListEditor::openScene(int row) {
    const QString name = m_document.list().names().value(row);
    if (const QString path = findNamedFile(m_document.files(), m_document.folder(), name); !path.isEmpty())
        host().openFile(sourceOfScene(path));
    else
        host().tell(tr("There is no file %1 beside the list.").arg(name));
}

void ListEditor::insertScenes(const QStringList& paths) {
    QStringList names = m_document.list().names();
    int row = m_cards->currentRow() < 0 ? static_cast<int>(names.size()) - 1 : m_cards->currentRow();
    for (const QString& path : paths) {
        const QString name =
            QDir(fileIdentity(m_document.folder()))
                .relativeFilePath(QDir(fileIdentity(QFileInfo(path).path())).filePath(QFileInfo(path).fileName()));
        if (const QString fault = faultOfFileName(QString(name).remove('/')); !fault.isEmpty()) {
            showError(this, tr("%1: %2").arg(name, fault));
            return;
        }
        names.insert(++row, name);
    }
    m_document.setNames(tr("Add Scenes"), names);
    m_cards->setCurrentRow(row);
}

void ListEditor::moveCurrent(int by) {
    QStringList names = m_document.list().names();
    const int row = m_cards->currentRow();
    if (row < 0 || row + by < 0 || row + by >= names.size())
        return;
    names.move(row, row + by);
    m_document.setNames(tr("Reorder"), names);
    m_cards->setCurrentRow(row + by);
}

void ListEditor::removeCurrent() {
    QStringList names = m_document.list().names();
    if (m_cards->currentRow() < 0)
        return;
    names.removeAt(m_cards->currentRow());
    m_document.setNames(tr("Remove a Scene"), names);
    enableActions();
}

void ListEditor::exportSet() {
    if (std::ranges::count(m_document.problems(), kFaultySceneCode, &Problem::code) > 0 &&
        !ask(this, tr("Some scenes have errors. Problems names them."), {}, {tr("Export Anyway")}))
        return;
    if (const QString folder = askFolder(this, tr("Export Level Set")); !folder.isEmpty())
        runExport(*this, folder, folderExporter(), levelFileOf(m_document));
}

std::vector<Destination> ListEditor::destinations() {
    std::vector<Destination> all;
    for (int row = 0; const QString& name : m_document.list().names())
        all.push_back({name, tr("Scene of this level set"), {}, {}, [this, row = row++] { openScene(row); }});
    return all;
}

void ListEditor::reveal(const Problem& problem) {
    if (problem.place.item >= 0)
        m_cards->setCurrentRow(problem.place.item);
}

void ListEditor::followSource(qsizetype offset) {
    for (int row = 0; const SceneList::Line& line : m_document.list().lines) {
        if (line.span.begin <= offset && offset <= line.span.end)
            m_cards->setCurrentRow(row);
        ++row;
    }
}

} // namespace triptych::bowling
