#include "editor/play/play_screen.h"

#include "editor/play/level_picker.h"
#include "editor/play/play_footer.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_pane.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QLabel>
#include <QMenu>
#include <QStackedLayout>
#include <QToolBar>
#include <QToolButton>

namespace triptych {
namespace {

QLabel* barLabel(QLabel* label, const QString& id, bool bold) {
    label->setObjectName(id);
    label->setWordWrap(false);
    // A long text is cut off, and never widens the window.
    label->setMinimumWidth(1);
    QFont font = label->font();
    font.setBold(bold);
    font.setPointSizeF(font.pointSizeF() * (bold ? 1.2 : 1.05));
    label->setFont(font);
    return label;
}

/// The game must keep the keyboard, whatever is clicked.
void addButton(QToolBar* bar, QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
    QToolButton* button = makeButton(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setIconSize(bar->iconSize());
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    bar->addWidget(button);
}

} // namespace

PlayScreen::PlayScreen(Commands commands)
    : m_commands(std::move(commands)), m_pages(new QStackedLayout), m_absence(plainLabel()), m_picker(new LevelPicker),
      m_footer(new PlayFooter), m_place(barLabel(quietLabel(), "playMode.place", false)),
      m_title(barLabel(plainLabel(), "playMode.title", true)), m_score(barLabel(plainLabel(), "playMode.score", true)),
      m_best(barLabel(quietLabel(), "playMode.best", false)), m_featured(makeToolBar(tr("Game"), this)) {
    setObjectName("playMode");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addLayout(m_pages, 1);
    column->addWidget(m_footer);
    m_absence->setObjectName("playMode.absence");
    m_absence->setAlignment(Qt::AlignCenter);
    m_absence->setFocusPolicy(Qt::StrongFocus);
    m_pages->addWidget(m_absence);
    m_pages->addWidget(m_picker);
    addKeys();
    connect(m_picker, &LevelPicker::chosen, this, [this](int index) { m_commands.goTo(index); });
    connect(m_picker, &LevelPicker::counted, this, &PlayScreen::refresh);
}

QWidget* PlayScreen::makeBar() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 1, 4, 1);
    row->setSpacing(10);
    row->addWidget(makeLevelBar());
    row->addWidget(m_place);
    row->addWidget(m_title);
    row->addStretch(1);
    row->addWidget(m_score);
    row->addWidget(m_best);
    row->addWidget(m_featured);
    row->addWidget(makeGameBar());
    for (QToolBar* part : bar->findChildren<QToolBar*>())
        part->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return bar;
}

QToolBar* PlayScreen::makeLevelBar() {
    QToolBar* bar = makeToolBar(tr("Levels"), this);
    m_previous = makeAction(this, {"playMode.previous", tr("Previous Level"), "level-before", Qt::Key_PageUp},
                            [this] { m_commands.step(-1); });
    m_next = makeAction(this, {"playMode.next", tr("Next Level"), "level-after", Qt::Key_PageDown},
                        [this] { m_commands.step(1); });
    m_pick = makeAction(
        this, {"playMode.pick", tr("Levels"), "picker", Qt::Key_L, tr("Choose a level, and see which are won.")},
        [this] { showPicker(!isPicking()); });
    m_pick->setCheckable(true);
    addButton(bar, m_pick, Qt::ToolButtonTextBesideIcon);
    addButton(bar, m_previous);
    addButton(bar, m_next);
    return bar;
}

QToolBar* PlayScreen::makeGameBar() {
    QToolBar* bar = makeToolBar(tr("Play"), this);
    m_takeBack = makeAction(this, {"playMode.takeBack", tr("Undo (Ctrl+Z)"), "undo"}, [this] { m_pane->takeBack(); });
    m_restart =
        makeAction(this, {"playMode.restart", tr("Restart (Shift+F5)"), "restart"}, [this] { m_pane->restart(); });
    auto* menu = new QMenu(tr("More"), this);
    menu->setIcon(icon("more"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        menu->addActions(m_pane ? m_pane->playActions() : QList<QAction*>());
    });
    for (QAction* action : {m_takeBack, m_restart, menu->menuAction()})
        addButton(bar, action);
    bar->addSeparator();
    addButton(bar, makeAction(this, {kFullScreenId, tr("Whole Screen"), "full-screen", Qt::Key_F11},
                              m_commands.toggleFullScreen));
    addButton(bar,
              makeAction(this,
                         {kPlayModeId, tr("Editor"), "brush", Qt::Key_F9, tr("Go back to the editor. So does Esc.")},
                         m_commands.leave),
              Qt::ToolButtonTextBesideIcon);
    return bar;
}

void PlayScreen::addKeys() {
    makeAction(this, {"playMode.escape", tr("Editor"), {}, Qt::Key_Escape}, [this] {
        if (isPicking())
            showPicker(false);
        else
            m_commands.leave();
    });
    m_playOn = makeAction(this, {"playMode.playOn"}, m_commands.playOn);
    m_playOn->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    m_playOn->setAutoRepeat(false);
}

void PlayScreen::showSet(const LevelSet* set, const QString& title) {
    m_set = set;
    m_title->setText(title);
    m_picker->clear();
}

void PlayScreen::showPane(PlayPane* pane, const QString& whyNot) {
    m_absence->setText(whyNot);
    m_pages->setCurrentWidget(m_absence);
    m_absence->setFocus();
    qDeleteAll(m_featured->actions());
    if (PlayPane* old = std::exchange(m_pane, pane)) {
        old->disconnect(this);
        m_pages->removeWidget(old);
    }
    if (pane) {
        m_pages->addWidget(pane);
        for (QAction* action : pane->featuredActions())
            addButton(m_featured, action);
        for (QAction* action : pane->endingActions())
            connect(action, &QAction::enabledChanged, this, &PlayScreen::refresh, Qt::UniqueConnection);
        connect(pane, &PlayPane::standingChanged, this, &PlayScreen::refresh);
    }
    showPicker(false);
}

bool PlayScreen::isPicking() const {
    return m_pages->currentWidget() == m_picker;
}

void PlayScreen::showPicker(bool shown) {
    shown = shown && m_set;
    m_pages->setCurrentWidget(shown ? m_picker : m_pane ? static_cast<QWidget*>(m_pane) : m_absence);
    m_pages->currentWidget()->setFocus();
    if (shown)
        m_picker->present(*m_set);
    refresh();
}

void PlayScreen::tell(const QString& message) {
    m_footer->tell(message);
}

void PlayScreen::refresh() {
    const bool playing = m_pane && !isPicking();
    Standing standing = playing ? m_pane->standing() : Standing();
    const bool several = m_set && m_set->count() > 1;
    const bool hasNext = m_set && m_set->current() + 1 < m_set->count();
    // An action of play, or a reload, may have gone to another level of the file.
    if (m_set) {
        const QString number = QString::number(m_set->current() + 1);
        const QString title = m_set->title(m_set->current());
        m_title->setText(title == number ? tr("Level %1").arg(number) : title);
        m_place->setText(tr("%1 of %2").arg(number, QString::number(m_set->count())));
    }
    m_place->setVisible(several);
    m_score->setText(isPicking() ? m_picker->summary() : standing.score);
    m_best->setText(standing.best);
    m_featured->setEnabled(playing);
    m_takeBack->setEnabled(standing.canTakeBack);
    m_restart->setEnabled(playing);
    m_pick->setEnabled(several);
    m_pick->setChecked(isPicking());
    m_previous->setEnabled(!isPicking() && m_set && m_set->current() > 0);
    m_next->setEnabled(!isPicking() && hasNext);
    m_playOn->setEnabled(!standing.ending.isEmpty());
    m_playOn->setText(hasNext   ? tr("Next Level (Enter)")
                      : several ? tr("Choose a Level (Enter)")
                                : tr("Play Again (Enter)"));

    if (standing.remark.isEmpty()) {
        standing.remark =
            isPicking() ? tr("Click a level, or choose one with the arrows and press Enter. Esc goes back to the game.")
            : m_pane    ? m_pane->hint()
                        : QString();
        standing.remarkTone = Tone::Quiet;
    } else if (standing.remarkTone == Tone::Quiet && fontMetrics().horizontalAdvance(standing.remark) < width() * 0.9) {
        standing.remark += '\n' + m_pane->hint();
    }
    QList<QAction*> choices = playing ? m_pane->endingActions() : QList<QAction*>();
    choices.removeIf([](const QAction* action) { return !action->isEnabled(); });
    if (auto* animation = playing ? m_pane->editor().findChild<QAction*>("file.animation") : nullptr)
        choices << animation;
    m_footer->present(standing, choices << m_playOn);
}

} // namespace triptych
