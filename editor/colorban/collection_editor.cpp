#include "editor/colorban/collection_editor.h"

#include "core/colorban/authoring/board_tools.h"
#include "core/colorban/gamion/board_reader.h"
#include "editor/colorban/albums/add_to_album.h"
#include "editor/colorban/albums/envelope_page.h"
#include "editor/colorban/albums/side_effects.h"
#include "editor/colorban/dress/dress_inspector.h"
#include "editor/colorban/dress/dress_strip.h"
#include "editor/colorban/exporting/export_actions.h"
#include "editor/colorban/generating/generate_dialog.h"
#include "editor/colorban/library/library_tools.h"
#include "editor/colorban/maps/map_form.h"
#include "editor/colorban/maps/map_list.h"
#include "editor/colorban/publish/publish_actions.h"
#include "editor/colorban/render/skins.h"
#include "editor/colorban/rules/rules_panel.h"
#include "editor/colorban/sokoban/conversion_notice.h"
#include "editor/colorban/sokoban/skin_menu.h"
#include "editor/colorban/solving/live_solver.h"
#include "editor/colorban/solving/solver_tools.h"
#include "editor/colorban/suggesting/suggestions_panel.h"
#include "editor/colorban/tracing/solution_tracer.h"
#include "editor/grid/canvas_view.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenu>
#include <QVBoxLayout>

namespace triptych::colorban {
namespace {

const QString kSkinKey = "colorban/skin";
const QString kOnlySkinKey = "colorban/builtInOnly";

Syntax gamionSyntax() {
    return {{QRegularExpression(R"(^\s*(;|:: |//).*)"), Tone::Quiet},
            {QRegularExpression(R"(^\s*/[{}",.:=\\])"), Tone::Keyword},
            {QRegularExpression(R"("[^"]*"(?=\s*:))"), Tone::Name},
            {QRegularExpression(R"(^[\s|.\da-ixlruLRUD]*[lrudLRUD]\s*$)"), Tone::Number},
            {QRegularExpression("^:::[^=]*"), Tone::Keyword},
            {QRegularExpression("^:::map(=.*)?$"), Tone::Accent}};
}

QString imageFieldOf(const CollectionDocument& document, QPoint cell) {
    const Cell content = document.level().board.cells.valueOr(cell, Cell::missing());
    return document.map() && content.exists() ? dress_field::kImagePrefix + PlacedBreed{topPiece(content), cell}.name()
                                              : QString();
}

} // namespace

CollectionEditor::CollectionEditor(CollectionDocument& document, Host& host)
    : Editor(document, host, gamionSyntax()), m_document(document),
      m_dressActions(document.isSokoban() ? nullptr : new DressActions(*this, document)),
      m_maps(new MapList(*this, document, *menu({"collection", tr("&Collection")}))),
      m_board(new BoardView(*this, document, mapMenu())), m_play(new BoardPlayPane(*this, document)),
      m_solver(new SolverTools(*this, document, *m_board, *m_play)),
      m_mapsDock(addPanel("maps", document.say(tr("Maps"), tr("Levels")), m_maps, Qt::LeftDockWidgetArea)),
      m_paletteDock(addPanel("palette", tr("Palette"), m_board->palettePanel(), Qt::LeftDockWidgetArea)) {
    addLibraryTools(*this, *menu({"collection", tr("&Collection")}), *m_maps, m_play->driver(), m_board->canvas());
    menu({"collection", tr("&Collection")})->addAction(makeGenerateAction(*this, document));
    addForm();
    if (document.isSokoban())
        addSokobanParts();
    else
        addColorbanParts();
    m_solver->addPanels(problemsDock());
    SuggestionsPanel::addTo(*this, document, *m_board, m_play->dock());
    linkSource();
    addTracer();
    new ExportActions(*this, document, *m_board, [this] { return m_maps->selectedMaps(); });
    if (!document.isSokoban())
        new PublishActions(*this, document);

    connect(&m_play->driver(), &PlayDriver::moved, this, [this] {
        const PlayDriver& driver = m_play->driver();
        m_board->changeOverlays([&](Overlays& overlays) {
            overlays.trails = driver.isGiven() ? driver.test().trails() : std::vector<Trail>();
        });
    });
}

MenuName CollectionEditor::mapMenu() const {
    return {"map", m_document.say(tr("&Map"), tr("&Level"))};
}

void CollectionEditor::addSokobanParts() {
    // The shell gives a variant its own layout of panels, and its own page of the manual.
    setProperty("variant", "sokoban");
    auto* centre = new QWidget;
    auto* conversion = new ConversionNotice(*this, m_document);
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(conversion);
    column->addWidget(m_board, 1);
    centre->setFocusProxy(m_board);
    setCentralWidget(centre);
    menu({"collection", tr("&Collection")})->addAction(conversion->convertAction());
    // In play mode the pane is not inside the editor.
    (new SkinMenu(*this, m_document))->acceptDrops(m_play);
}

void CollectionEditor::addColorbanParts() {
    addCentre(addInspectors());
    addDressActions();
    addSkinChoice();
    const auto followPath = [this] {
        m_document.setChoices({m_document.choices().game, rememberedRoot(host().preferences(), m_document.path())});
    };
    m_document.onChange(Change::Path, this, followPath);
    followPath();
}

void CollectionEditor::addTracer() {
    auto* tracer = new SolutionTracer(*this, m_document, *m_board, m_play->driver(), *findChild<LiveSolver*>());
    m_board->addFooter(tracer);
    addToMenu(Shared::View, QList{makeSeparator(this)} + tracer->switches() + QList{makeSeparator(this)});
}

QDockWidget* CollectionEditor::addInspector(const QString& id, const QString& title, Panel* panel,
                                            QDockWidget* beside) {
    QDockWidget* dock = addPanel(id, title, panel, beside ? dockWidgetArea(beside) : Qt::RightDockWidgetArea);
    if (beside)
        tabifyDockWidget(beside, dock);
    connect(dock, &QDockWidget::visibilityChanged, panel, &Panel::setOnScreen);
    return dock;
}

void CollectionEditor::addForm() {
    const Words words = m_document.words();
    auto* form = new MapForm(m_document, m_dressActions ? m_dressActions->chooseRootAction() : nullptr);
    m_formDock = addInspector("map", words.say(tr("Map"), tr("Level")), form, nullptr);
    const QString ofAll = words.say(tr("Title and &Game of All Maps"), tr("Title and Author of the Co&llection"));
    const QString ofOne = words.say(tr("&Title, Credits and Game"), tr("&Title and Author"));
    menu({"collection", tr("&Collection")})
        ->addActions({makeSeparator(this), makeAction(this, {"collection.form", ofAll, "rename"}, [this, form] {
                          bringUp(form);
                          form->goToCollection();
                      })});
    menu(mapMenu())->addActions(
        {makeSeparator(this),
         makeAction(this, {"map.form", ofOne, "rename", Qt::CTRL | Qt::Key_1}, [this, form] { bringUp(form); })});
}

QList<QAction*> CollectionEditor::addInspectors() {
    auto* dress = new DressInspector(m_document, *m_dressActions);
    auto* rules = new RulesPanel(m_document);
    QDockWidget* dressDock = addInspector("dress", tr("Dress"), dress, m_formDock);
    addInspector("rules", tr("Rules"), rules, m_formDock);
    QDockWidget* strip =
        addInspector("dresses", tr("Dresses"), new DressStrip(m_document, *m_dressActions), problemsDock());
    m_formDock->raise();
    problemsDock()->raise();
    // The fields are those of the dress that the strip selects, so the two come up together.
    connect(dressDock, &QDockWidget::visibilityChanged, strip, [this, strip](bool shown) {
        if (shown && isVisible()) {
            strip->show();
            strip->raise();
        }
    });
    QList<QAction*> actions{
        makeAction(this, {"map.dresses", tr("&Dresses"), "dress", Qt::CTRL | Qt::Key_2},
                   [this, dress] { bringUp(dress); }),
        makeAction(this, {"map.rules", tr("R&ules"), "grid", Qt::CTRL | Qt::Key_3}, [this, rules] { bringUp(rules); })};
    menu(mapMenu())->addActions(actions);
    return actions;
}

void CollectionEditor::addCentre(const QList<QAction*>& inspectors) {
    auto* centre = new QWidget;
    auto* envelope = new EnvelopePage(m_document, host(), inspectors);
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new SideEffects(m_document, host()));
    column->addWidget(m_board, 1);
    column->addWidget(envelope, 1);
    setCentralWidget(centre);

    const auto choosePage = [=, this] {
        const bool isMap = m_document.map() != nullptr;
        m_board->setVisible(isMap);
        envelope->setVisible(!isMap);
        envelope->setOnScreen(!isMap);
        centre->setFocusProxy(isMap ? static_cast<QWidget*>(m_board) : envelope);
    };
    m_document.onChange(Change::AnotherLevel, this, choosePage);
    choosePage();

    menu({"collection", tr("&Collection")})
        ->addActions(
            {makeAction(
                 this,
                 {"collection.envelope", tr("Games and &Albums"), "album", {}, tr("Those that this file defines.")},
                 [this] { m_document.setCurrent(-1); }),
             makeAction(this,
                        {"collection.addToAlbum",
                         tr("Add to A&lbum…"),
                         "add",
                         {},
                         tr("List this collection in an album, so that the game offers it.")},
                        [this] { addToAlbum(*this, m_document); }),
             m_dressActions->chooseRootAction()});
}

void CollectionEditor::addDressActions() {
    GridCanvas* canvas = &m_board->canvas();
    m_dressActions->acceptDrops(
        canvas, [this, canvas](QPoint point) { return imageFieldOf(m_document, canvas->view().cellAt(point)); });
    m_dressActions->acceptDrops(m_board->brushes().viewport(), [this](QPoint point) {
        const std::optional<CellCode> brush = m_board->brushes().brushAt(point);
        return brush ? dress_field::kImagePrefix + topPiece(Cell::fromBits(*brush)).name() : QString();
    });
    QAction* cellImage =
        makeAction(this,
                   {"dress.cellImage",
                    tr("&Image for This Cell…"),
                    "image",
                    {},
                    tr("For the top piece of the cell that was last clicked. An image can be dropped there too.")},
                   [this, canvas] {
                       if (const QString field = imageFieldOf(m_document, canvas->cursorCell()); !field.isEmpty())
                           m_dressActions->change(field, tr("Image for This Cell"));
                   });
    menu({"dress", tr("&Dress")})->addActions(QList(m_dressActions->actions()) << cellImage << makeSeparator(this));
}

void CollectionEditor::addSkinChoice() {
    Preferences& preferences = host().preferences();
    auto* group = new QActionGroup(this);
    for (const QString& skin : builtInSkins()) {
        QAction* action = makeAction(
            this, {"skin." + skin, Skin{skin}.label(), {}, {}, tr("It stands in for images that are missing.")},
            [&preferences, skin] { preferences.setValue(kSkinKey, skin); });
        action->setCheckable(true);
        group->addAction(action);
    }
    QAction* only = makeToggle(this,
                               {"skin.only",
                                tr("Show the &Built-in Skin Alone"),
                                {},
                                Qt::CTRL | Qt::Key_B,
                                tr("In place of the dress. Each of its colours has a mark.")},
                               false, [&preferences](bool on) { preferences.setValue(kOnlySkinKey, on); });
    menu({"dress", tr("&Dress")})->addActions(group->actions() << only);
    const auto follow = [=, this, &preferences] {
        const qsizetype nth = std::max<qsizetype>(builtInSkins().indexOf(preferences.value(kSkinKey).toString()), 0);
        group->actions().at(nth)->setChecked(true);
        only->setChecked(preferences.value(kOnlySkinKey).toBool());
        m_document.setBuiltInSkin(builtInSkins().at(nth), only->isChecked());
    };
    connect(&preferences, &Preferences::changed, this, [follow](const QString& key) {
        if (key == kSkinKey || key == kOnlySkinKey)
            follow();
    });
    follow();
}

void CollectionEditor::linkSource() {
    const auto showCell = [this](QPoint cell) {
        if (const Map* map = m_document.map())
            showInSource(readBoard(*map)
                             .spanOf(cell, map->firstLine())
                             .shifted(m_document.collection().spanOf(m_document.current()).begin));
    };
    connect(m_maps, &MapList::chosen, this, [showCell] { showCell({-1, -1}); });
    connect(&m_board->session(), &GridSession::worked, this, showCell);
    connect(&m_board->session(), &GridSession::selectionChanged, this, [this, showCell] {
        if (const Selection& selection = m_board->session().selection();
            !selection.isEmpty() && m_board->canvas().hasFocus())
            showCell(selection.bounds().topLeft());
    });
}

void CollectionEditor::followSource(qsizetype offset) {
    const int index = m_document.collection().indexAt(offset);
    if (index < 0)
        return;
    m_document.setCurrent(index);
    const std::optional<QPoint> cell =
        cellAtOffset(*m_document.map(), offset - m_document.collection().spanOf(m_document.current()).begin);
    m_board->canvas().pointOut(cell ? QRect(*cell, *cell) : QRect());
}

void CollectionEditor::reveal(const Problem& problem) {
    if (problem.place.item >= 0)
        m_document.setCurrent(problem.place.item);
    m_board->canvas().pointOut(problem.place.cells);
}

std::vector<Destination> CollectionEditor::destinations() {
    std::vector<Destination> maps;
    const QIcon crate = icon("crate");
    maps.reserve(m_document.collection().size());
    for (int index = 0; index < m_document.collection().size(); ++index)
        maps.push_back({nameOfMap(m_document.collection(), index),
                        m_document.say(tr("Map %1"), tr("Level %1")).arg(index + 1),
                        {},
                        crate,
                        [this, index] { m_document.setCurrent(index); }});
    return maps;
}

void CollectionEditor::arrangePanels() {
    Editor::arrangePanels();
    const int palette = m_document.isSokoban() ? 210 : 245;
    resizeDocks({problemsDock()}, {std::max(140, height() / 4)}, Qt::Vertical);
    resizeDocks({m_mapsDock, m_play->dock()}, {240, width() * 29 / 100}, Qt::Horizontal);
    resizeDocks({m_mapsDock, m_paletteDock}, {height() - palette, palette}, Qt::Vertical);
    resizeDocks({m_play->dock(), m_formDock}, {height() * 58 / 100, height() * 42 / 100}, Qt::Vertical);
}

void CollectionEditor::showLevel(int index) {
    if (index >= 0 && index < m_document.collection().size())
        m_document.setCurrent(index);
}

void CollectionEditor::showRules() {
    if (auto* rules = findChild<RulesPanel*>())
        bringUp(rules);
}

QVariantMap CollectionEditor::saveView() const {
    return {{"level", m_document.current()}, {"canvas", viewOf(m_board->canvas())}};
}

void CollectionEditor::restoreView(const QVariantMap& view) {
    showLevel(view.value("level", -1).toInt());
    goToView(m_board->canvas(), view["canvas"].toMap());
}

void CollectionEditor::hideEvent(QHideEvent* event) {
    Editor::hideEvent(event);
    m_play->driver().pause();
}

} // namespace triptych::colorban
