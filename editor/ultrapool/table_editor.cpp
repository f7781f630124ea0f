#include "editor/ultrapool/table_editor.h"
#include "core/ultrapool/config/config_edits.h"

#include "core/text/file_io.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/window/exporting.h"
#include "editor/ultrapool/config/config_document.h"
#include "editor/ultrapool/config/standard_files.h"
#include "editor/ultrapool/export/exporters.h"
#include "editor/ultrapool/play/fairness_panel.h"
#include "editor/ultrapool/play/pool_play_pane.h"
#include "editor/ultrapool/table/table_inspector.h"

#include <QDir>
#include <QDockWidget>
#include <QMenu>

namespace triptych::ultrapool {
namespace {

Syntax tableSyntax() {
    const auto inRow = [](const QString& symbols) {
        return QRegularExpression(QString("[%1]+(?=.*\\*)").arg(symbols));
    };
    return {{QRegularExpression("."), Tone::Quiet},
            {inRow("P"), Tone::Good},
            {inRow("RB"), Tone::Name},
            {inRow("Gg"), Tone::Keyword},
            {inRow("+\\-"), Tone::Warning},
            {inRow("1-9"), Tone::Accent},
            {QRegularExpression(R"(^[\s\d]+$)"), Tone::Number}};
}

} // namespace

TableEditor::TableEditor(TableDocument& document, Host& host)
    : Editor(document, host, tableSyntax()), m_document(document), m_subject(document, host),
      m_grid(new GridEditor(*this, m_subject, codeOf(Kind::Bumper), {"table", tr("T&able")})),
      m_palette(new BrushPalette(m_grid->session(), m_grid->canvas(), host.preferences(), "ultrapool")),
      m_play(new PoolPlayPane(*this, document)),
      m_fairness(new FairnessPanel(*this, document, m_play->match().constants())),
      m_paletteDock(addPanel("palette", tr("Palette"), m_palette, Qt::LeftDockWidgetArea)) {
    setCentralWidget(&m_grid->canvas());
    m_inspectorDock =
        addPanel("inspector", tr("Table"), new TableInspector(document, m_grid->session(), addConfigActions()),
                 Qt::RightDockWidgetArea);
    tabifyDockWidget(m_inspectorDock, addPanel("fairness", tr("Fairness"), m_fairness, Qt::RightDockWidgetArea));
    QAction* toFairness = makeAction(this, {"fairness.go", tr("&Go to the Fairness Panel"), {}, Qt::Key_F7},
                                     [this] { bringUp(m_fairness); });
    menu({"table", tr("T&able")})->addActions(QList{makeSeparator(this), toFairness} << m_fairness->menuActions());
    tabifyDockWidget(m_inspectorDock, m_play->physicsDock());
    m_inspectorDock->raise();
    addToMenu(Shared::Edit, m_palette->menuActions());
    addToMenu(Shared::File, {makeAction(this, {"table.exportPng", tr("E&xport…"), "export", Qt::CTRL | Qt::Key_E},
                                        [this] { exportTable(); })});

    GridCanvas* canvas = &m_grid->canvas();
    document.onChange(Change::Shown, canvas, [canvas](const Change& change) { canvas->refresh(change.cells); });
    document.onChange(Change::Text, &m_grid->session(), &GridSession::cellsChanged);
    document.onChange(Change::OtherFiles, this, &TableEditor::followConfig);
    connect(m_play, &PhysicsPane::constantsChanged, this,
            [this] { m_fairness->setConstants(m_play->match().constants()); });
    connect(m_fairness, &FairnessPanel::cellsChosen, canvas, &GridCanvas::pointOut);
    connect(m_fairness, &FairnessPanel::heatChanged, this, [this, canvas](const QImage& heat) {
        m_subject.setHeat(heat);
        canvas->update();
    });
    followCanvas();
    followConfig();
}

QList<QAction*> TableEditor::addConfigActions() {
    m_useSprites = makeToggle(this,
                              {"table.sprites",
                               tr("Use the Config's &Sprites"),
                               "image",
                               {},
                               tr("Draw the table with the images of the config beside it.")},
                              host().preferences().value("ultrapool/sprites").toBool(), [this](bool on) {
                                  host().preferences().setValue("ultrapool/sprites", on);
                                  followConfig();
                              });
    m_useSprites->setIconText(tr("Its Sprites"));
    m_addToConfig =
        makeAction(this,
                   {"table.addToConfig",
                    tr("&Add to the Config"),
                    "add",
                    {},
                    tr("Put this table on the list of the config beside it, which is made if there is none.")},
                   [this] { addToConfig(); });
    m_openConfig = makeAction(this, {"table.openConfig", tr("&Open the Config"), "config"},
                              [this] { host().openFile(configPathBeside(m_document.path())); });
    m_openConfig->setIconText(tr("Open It"));
    QList<QAction*> actions{m_useSprites, m_addToConfig, m_openConfig};
    menu({"table", tr("T&able")})->addActions(actions);
    return actions;
}

void TableEditor::arrangePanels() {
    Editor::arrangePanels();
    resizeDocks({m_paletteDock, m_play->dock()}, {m_palette->minimumWidth(), width() * 33 / 100}, Qt::Horizontal);
    resizeDocks({m_play->dock(), m_inspectorDock}, {height() * 55 / 100, height() * 45 / 100}, Qt::Vertical);
}

void TableEditor::followCanvas() {
    connect(&m_grid->session(), &GridSession::worked, this,
            [this](QPoint cell) { showInSource(m_document.table()->spanOf(cell)); });
    connect(&m_grid->session(), &GridSession::selectionChanged, this, [this] {
        const Table& table = *m_document.table();
        const QRect cells = m_grid->session().selection().bounds();
        if (!cells.isEmpty() && m_grid->canvas().hasFocus() && table.layout->cells().bounds().contains(cells))
            showInSource({table.spanOf(cells.topLeft()).begin, table.spanOf(cells.bottomRight()).end});
    });
}

void TableEditor::followSource(qsizetype offset) {
    const std::optional<QPoint> cell = m_document.table()->cellAt(offset);
    m_grid->canvas().pointOut(cell ? QRect(*cell, *cell) : QRect());
}

std::shared_ptr<const Skin> TableEditor::skin() const {
    return m_useSprites->isChecked() ? m_document.skin() : nullptr;
}

void TableEditor::followConfig() {
    const bool hasConfig = m_document.config() != nullptr;
    m_useSprites->setEnabled(hasConfig);
    m_openConfig->setEnabled(hasConfig);
    m_addToConfig->setEnabled(!m_document.isListedInConfig());
    m_subject.setSkin(skin());
    m_play->view().setSkin(skin());
    m_palette->setGroups(TableSubject::brushes());
    m_grid->canvas().refresh();
}

void TableEditor::addToConfig() {
    if (!host().ensureHasFolder(m_document) || !succeeded(this, nameInConfig(m_document.folder(), m_document.path())))
        return;
    const bool isNew = !m_document.config();
    const QString path = configPathBeside(m_document.path());
    const int players = static_cast<int>(m_document.table()->layout->players().size());
    if (isNew) {
        const Result<> made =
            QFileInfo::exists(path)
                ? failure(
                      tr("The file “config” beside this table is not UltraPool's. Save the table in another folder."))
                : writeBytes(path, starterConfigFor(players).bytes());
        if (!succeeded(this, made))
            return;
    }
    const Editor* editor = host().openFile(path);
    auto* config = editor ? qobject_cast<ConfigDocument*>(&editor->document()) : nullptr;
    if (config && isNew)
        succeeded(host().widget(), writeMissingFiles(*config));
    if (config && succeeded(host().widget(), config->listTables({m_document.path()})) &&
        config->config().playerCount() < players)
        host().tell(
            tr("The table has %n player(s), and the config fewer. Add Player lets them all play.", nullptr, players));
}

void TableEditor::exportTable() {
    askAndExport(*this, {tr("Export")}, tableExporters(),
                 TableToExport{levelFileOf(m_document), m_document.table(), skin()});
}

} // namespace triptych::ultrapool
