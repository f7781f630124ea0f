#include "editor/colorban/suggesting/suggestions_panel.h"

#include "core/colorban/difficulty/wording.h"
#include "core/colorban/suggestions/suggestion_words.h"
#include "editor/colorban/parts/panel.h"
#include "editor/colorban/suggesting/canvas_marks.h"
#include "editor/colorban/suggesting/cell_locker.h"
#include "editor/colorban/suggesting/live_suggestions.h"
#include "editor/colorban/suggesting/suggestion_list.h"
#include "editor/colorban/suggesting/wall_legend.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace triptych::colorban {

void SuggestionsPanel::addTo(Editor& editor, CollectionDocument& document, BoardView& board, QDockWidget* beside) {
    auto* panel = new SuggestionsPanel(document, board);
    QDockWidget* dock = editor.addPanel("suggestions", tr("Suggestions"), panel, editor.dockWidgetArea(beside));
    editor.tabifyDockWidget(beside, dock);
    beside->raise();
    connect(dock, &QDockWidget::visibilityChanged, panel, &SuggestionsPanel::setOnScreen);
    QAction* action = makeAction(&editor,
                                 {"suggestions.show", tr("Suggest &Changes"), "suggest", Qt::Key_F4,
                                  tr("Find the changes that make this level winnable, harder or easier.")},
                                 [&editor, panel] { editor.bringUp(panel); });
    editor.menu({"solver", tr("&Solver")})->addAction(action);
    editor.toolBar()->addSeparator();
    editor.toolBar()->addWidget(makeButton(action));
}

SuggestionsPanel::SuggestionsPanel(CollectionDocument& document, BoardView& board)
    : m_document(document), m_live(new LiveSuggestions(document, this)),
      m_locker(new CellLocker(board.canvas(), board.session(), this)), m_marks(new CanvasMarks(board.canvas())),
      m_want(new QComboBox), m_improve(new QPushButton(icon("repeat"), tr("Keep Improving"))),
      m_showWalls(new QCheckBox(tr("Show what walls do"))), m_lock(new QPushButton(icon("lock"), tr("Lock Cells"))),
      m_legend(new WallLegend), m_list(new SuggestionList(document, m_live->jobs())), m_status(quietLabel()) {
    // These are in the order of `Want`.
    m_want->addItems({tr("Make it winnable"), tr("Make it harder"), tr("Make it easier"), tr("Hardest start")});
    describe(m_want, "suggestions.want", tr("What to look for"),
             m_document.say(tr("The hardest start keeps the walls and the targets. The others make one change."),
                            tr("The hardest start keeps the walls and the goals. The others make one change.")));
    describe(m_improve, "suggestions.improve", m_improve->text(),
             tr("Make one change after another, until you stop it. Your level stays as it is until you choose one."));
    describe(m_showWalls, "suggestions.walls", m_showWalls->text(),
             tr("Mark each cell by what a wall there would do, and each wall by what taking it out would do."));
    describe(m_lock, "suggestions.lock", m_lock->text(), tr("Choose cells that no suggestion may change."));
    m_status->setObjectName("suggestions.status");
    m_improve->setCheckable(true);
    m_lock->setCheckable(true);
    setFocusProxy(m_list);
    layOut();
    connectControls();
}

void SuggestionsPanel::layOut() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 4, 6, 4);
    grid->setSpacing(4);
    grid->addWidget(m_want, 0, 0);
    grid->addWidget(m_improve, 0, 1);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->addWidget(m_status, 2, 0, 1, 2);
    grid->addWidget(m_showWalls, 4, 0);
    grid->addWidget(m_lock, 4, 1);
    grid->addWidget(m_legend, 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);
    m_legend->hide();
    // The list must not move under the pointer as the words change.
    m_status->setFixedHeight(2 * m_status->fontMetrics().lineSpacing());
    m_status->setAlignment(Qt::AlignLeft | Qt::AlignTop);
}

void SuggestionsPanel::connectControls() {
    connect(m_live, &LiveSuggestions::changed, this, &SuggestionsPanel::refresh);
    connect(m_want, &QComboBox::activated, this, [this](int index) { m_live->setWant(static_cast<Want>(index)); });
    connect(m_improve, &QPushButton::clicked, m_live, &LiveSuggestions::setImproving);
    connect(m_showWalls, &QCheckBox::toggled, this, &SuggestionsPanel::refresh);
    connect(m_list, &SuggestionList::pointed, this, &SuggestionsPanel::preview);
    connect(m_list, &SuggestionList::chosen, this, &SuggestionsPanel::apply);
    connect(&m_document, &Document::inputMustEnd, m_list, &SuggestionList::pointAtNone);
    m_document.onChange(Change::AllButDrags, m_list, &SuggestionList::pointAtNone);

    connect(m_lock, &QPushButton::toggled, this, [this](bool on) {
        m_locker->setActive(on);
        refresh();
    });
    connect(m_locker, &CellLocker::dismissed, this, [this] { m_lock->setChecked(false); });
    connect(m_locker, &CellLocker::changed, this, [this] {
        m_marks->setLocked(m_locker->locked());
        m_live->setLocked(m_locker->locked());
    });
    m_document.onChange(Change::AllButDrags, this,
                        [this, size = m_document.cells().size()](const Change& change) mutable {
                            if (std::exchange(size, m_document.cells().size()) != m_document.cells().size() ||
                                change.has(Change::AnotherLevel))
                                m_locker->clear();
                        });
}

void SuggestionsPanel::setOnScreen(bool onScreen) {
    m_isOnScreen = onScreen;
    m_marks->setVisible(onScreen);
    if (!onScreen) {
        m_list->pointAtNone();
        m_lock->setChecked(false);
    }
    m_live->setLookedAt(onScreen);
    refresh();
}

void SuggestionsPanel::refresh() {
    if (!m_isOnScreen)
        return;
    const Suggestions& found = m_live->found();
    const bool hasMap = m_live->state() != LiveSuggestions::State::NoMap;
    const bool isImproving = m_live->state() == LiveSuggestions::State::Improving;
    m_want->setCurrentIndex(static_cast<int>(found.want));
    m_improve->setChecked(isImproving);
    m_improve->setText(isImproving ? tr("Stop Improving") : tr("Keep Improving"));
    for (QWidget* control : std::initializer_list<QWidget*>{m_want, m_improve, m_lock})
        control->setEnabled(hasMap);
    m_showWalls->setEnabled(hasMap && !m_live->isClimb() && found.want != Want::Start);
    const bool showsWalls = m_showWalls->isEnabled() && m_showWalls->isChecked();
    m_legend->setVisible(showsWalls);
    if (!found.walls.empty())
        m_legend->explain(found.walls);
    m_marks->setWallEffects(showsWalls ? found.walls : std::vector<WallEffect>());
    m_list->present(found);
    m_status->setText(statusText());
}

QString SuggestionsPanel::statusText() const {
    using State = LiveSuggestions::State;
    const State state = m_live->state();
    const Suggestions& found = m_live->found();
    if (state == State::NoMap)
        return tr("There is no level to make suggestions for.");
    if (m_lock->isChecked())
        return tr("Click or drag on the canvas to lock and unlock cells. Esc ends this.");
    if (state == State::Failed)
        return tr("The search could not be finished.");
    if (!m_live->hasBegun())
        return tr("Rating your level…");
    const QString own = found.original.difficulty ? tr("Your level: %1.").arg(difficultyText(found.original))
                        : found.original.verdict == Verdict::Unsolvable ? tr("Your level cannot be won.")
                                                                        : tr("Your level is not decided.");
    if (state == State::Finished && found.best.empty())
        return own + ' ' + whyNoSuggestions(found);
    const QString tried = found.tried < found.total
                              ? tr("Tried %1 of %n variant(s).", nullptr, found.total).arg(found.tried)
                              : tr("Tried %n variant(s).", nullptr, found.tried);
    return own + ' ' + tried + '\n' +
           (found.best.empty() ? tr("Searching…") : tr("Point at one to see it, and click to apply it."));
}

void SuggestionsPanel::preview(const Suggestion* suggestion) {
    m_marks->setChange(suggestion);
    const Cells cells = suggestion ? packed(suggestion->board.cells) : Cells();
    // A preview takes a board's first black wall for `#`, and would show the rest of an open board as out of play.
    const bool showsAsItIs =
        suggestion && ShownBoard::ofDrag(m_document.level().board, cells).board == suggestion->board;
    m_document.preview(showsAsItIs ? &cells : nullptr);
}

void SuggestionsPanel::apply(const Suggestion& suggestion) {
    applyOrTell(this, m_document, changeInWords(suggestion, m_document.words()),
                setBoard(m_document.collection(), m_document.current(), suggestion.board).map(&BoardChange::edits));
}

} // namespace triptych::colorban
