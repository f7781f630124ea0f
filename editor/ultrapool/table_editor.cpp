#include "editor/ultrapool/table_editor.h"
#include "core/ultrapool/config/config_edits.h"

#include "core/text/file_io.h"
#include "core/ultrapool/table/table_edits.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/window/exporting.h"
#include "editor/shell/window/sharing.h"
#include "editor/ultrapool/config/config_document.h"
#include "editor/ultrapool/config/standard_files.h"
#include "editor/ultrapool/export/exporters.h"
#include "editor/ultrapool/fairness/judged_canvas.h"
#include "editor/ultrapool/play/pool_play_pane.h"
#include "editor/ultrapool/share/shot_animation.h"
#include "editor/ultrapool/table/player_dialogs.h"
#include "editor/ultrapool/table/starter_strip.h"
#include "editor/ultrapool/table/table_inspector.h"

#include <QDir>
#include <QDockWidget>
#include <QLayout>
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
      m_judged(new JudgedCanvas(*this, document, m_subject, m_grid->canvas(), m_play->match().constants())),
      m_paletteDock(addPanel("palette", tr("Palette"), m_palette, Qt::LeftDockWidgetArea)) {
    setCentralWidget(m_judged);
    auto* starters = new StarterStrip(document, m_judged);
    m_judged->layout()->addWidget(starters);
    connect(starters, &StarterStrip::chosen, this, [this] {
        m_grid->session().select({});
        m_grid->canvas().fit();
        m_grid->canvas().setFocus();
    });
    // Whoever balances a table has chosen one, and a small window has no room for both strips.
    connect(&m_judged->balancer(), &Balancer::changed, starters, &QWidget::hide);
    addSwapAction();
    m_inspectorDock =
        addPanel("inspector", tr("Table"), new TableInspector(document, m_grid->session(), addConfigActions()),
                 Qt::RightDockWidgetArea);
    m_fairnessDock = addPanel("fairness", tr("Fairness"), m_judged->panel(), Qt::RightDockWidgetArea);
    tabifyDockWidget(m_inspectorDock, m_fairnessDock);
    tabifyDockWidget(m_inspectorDock, m_play->physicsDock());
    m_fairnessDock->raise();
    connect(m_fairnessDock, &QDockWidget::visibilityChanged, m_judged, &JudgedCanvas::setRisksShown);
    menu({"table", tr("T&able")})->addActions(QList{makeSeparator(this)} << m_judged->menuActions());
    addToMenu(Shared::Edit, m_palette->menuActions());
    addToMenu(Shared::File, {makeAction(this, {"table.exportPng", tr("E&xport…"), "export", Qt::CTRL | Qt::Key_E},
                                        [this] { exportTable(); })});

    GridCanvas* canvas = &m_grid->canvas();
    document.onChange(Change::Shown, canvas, [canvas](const Change& change) { canvas->refresh(change.cells); });
    document.onChange(Change::Text, &m_grid->session(), &GridSession::cellsChanged);
    document.onChange(Change::OtherFiles, this, &TableEditor::followConfig);
    connect(m_play, &PhysicsPane::constantsChanged, this,
            [this] { m_judged->judge().setConstants(m_play->match().constants()); });
    connect(m_judged->panel(), &FairnessPanel::gameChosen, m_play, &PoolPlayPane::watch);
    offerToShare(*this, [this] { return ShareOffers{shotAnimationOffer(m_play->match(), skin())}; });
    followCanvas();
    followConfig();
}

TableEditor::~TableEditor() {
    // The dock says that it is hidden as it is destroyed, and by then the subject is gone.
    disconnect(m_fairnessDock, nullptr, m_judged, nullptr);
}

void TableEditor::addSwapAction() {
    QAction* swap = makeAction(
        this, {"table.swapPlayers", tr("S&wap Two Players…"), {}, {}, tr("Each of the two gets the other's balls.")},
        [this] {
            if (const auto players = askPlayersToSwap(this, m_document.table()->layout->players()))
                m_document.apply(tr("Swap Players"), swapPlayers(*m_document.table(), players->first, players->second));
        });
    const auto enable = [this, swap] { swap->setEnabled(m_document.table()->layout->players().size() >= 2); };
    enable();
    m_document.onChange(Change::Text, swap, enable);
    menu({"table", tr("T&able")})->addActions({swap, makeSeparator(this)});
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
    resizeDocks({m_play->dock(), m_inspectorDock}, {height() * 48 / 100, height() * 52 / 100}, Qt::Vertical);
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
