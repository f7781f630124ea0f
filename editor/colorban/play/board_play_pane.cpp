#include "editor/colorban/play/board_play_pane.h"

#include "editor/colorban/parts/key_choice.h"
#include "editor/colorban/play/playpath_actions.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/window/editor.h"

#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych::colorban {

BoardPlayPane::BoardPlayPane(Editor& editor, CollectionDocument& document)
    : PlayPane(editor), m_document(document), m_driver(new PlayDriver(document, this)), m_view(new PlayView(*m_driver)),
      m_playpaths(new KeyChoice), m_timeline(new QSlider(Qt::Horizontal)), m_counts(plainLabel()),
      m_notice(plainLabel()) {
    addTimelineActions();
    const QList<QAction*> actions = makePlaypathActions(editor, *this, *m_driver);
    bar()->addAction(actions.front());
    editor.menu({"play", PlayPane::tr("&Play")})->addActions(QList{makeSeparator(this)} << actions);
    auto* more = new QToolButton;
    describe(more, "play.more", tr("More"), tr("Copy, paste and store moves, or make a map of this position."));
    more->setIcon(icon("more"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions(actions);
    m_more = bar()->addWidget(more);
    setView(m_view);
    addReadouts();

    connect(m_driver, &PlayDriver::changed, this, &BoardPlayPane::refresh);
    document.onChange(Change::AllButDrags, this, &BoardPlayPane::listPlaypaths);
    listPlaypaths();
}

void BoardPlayPane::addBarAction(QAction* action) {
    bar()->insertAction(m_more, action);
}

void BoardPlayPane::addTimelineActions() {
    QAction* restart =
        makeAction(this, {"play.restart", tr("&Restart"), "restart", Qt::Key_R}, [this] { m_driver->seek(0); });
    QAction* back =
        makeAction(this, {"play.back", tr("&Take Back"), "undo", {}, tr("Ctrl+Z or Backspace in the pane.")},
                   [this] { takeBack(); });
    QAction* forward = makeAction(this, {"play.forward", tr("Step &Forward"), "redo", {}, tr("Ctrl+Y in the pane.")},
                                  [this] { playAgain(); });
    m_run = makeAction(this, {"play.run", tr("&Play or Pause the Moves"), "play", Qt::Key_Space}, [this] {
        if (m_driver->isRunning())
            m_driver->pause();
        else
            m_driver->run();
    });
    for (QAction* action : {restart, back, m_run, forward})
        addPlayAction(action);
    QAction* again = makeAction(&editor(), {"play.again", tr("Play the Moves &Again"), "repeat", Qt::Key_F6}, [this] {
        m_driver->seek(0);
        m_driver->run();
    });
    editor().menu({"play", PlayPane::tr("&Play")})->addAction(again);
    bar()->addSeparator();
    m_needPast << restart << back;
    m_needFuture << forward;
}

void BoardPlayPane::addReadouts() {
    describe(m_playpaths, "play.playpaths", tr("Playpath"), tr("Watch one of the map's stored playpaths."));
    describe(m_timeline, "play.timeline", tr("Timeline"), tr("Drag to go back and forth through the moves."));
    m_counts->setObjectName("play.counts");
    m_counts->setWordWrap(false);
    m_notice->setObjectName("play.notice");
    m_notice->setAlignment(Qt::AlignTop);
    // A long text must not take room from the view, or make it jump from move to move.
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_notice);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedHeight(3 * m_notice->fontMetrics().lineSpacing());
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setAccessibleName(tr("Rules and notices"));
    m_counts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_playpaths, 2);
    row->addWidget(m_timeline, 3);
    auto* lines = new QVBoxLayout;
    lines->setContentsMargins(6, 4, 6, 0);
    lines->setSpacing(2);
    lines->addLayout(row);
    lines->addWidget(m_counts);
    lines->addWidget(scroller);
    column()->addLayout(lines);

    connect(m_timeline, &QSlider::valueChanged, m_driver, &PlayDriver::seek);
    connect(m_playpaths, &QComboBox::activated, this, [this](int row) {
        if (row == 0)
            m_driver->clear();
        else
            m_driver->loadPlaypath(row - 1);
    });
}

void BoardPlayPane::listPlaypaths() {
    std::vector<KeyChoice::Entry> entries{{"-1", tr("Free play")}};
    for (const Playpath& path :
         m_document.map() ? m_document.snapshot().playpaths(m_document.current()) : std::vector<Playpath>()) {
        const QString number = QString::number(entries.size());
        const QString kind = !path.claim           ? tr("Playpath")
                             : path.claim->optimal ? tr("Shortest solution")
                                                   : tr("Solution");
        entries.push_back(
            {QString::number(entries.size() - 1), number + "  " + (path.title.isEmpty() ? kind : path.title)});
    }
    m_playpaths->showKeys(entries, QString::number(m_driver->playpath()));
    refresh();
}

QString BoardPlayPane::standingText() const {
    const Dress& dress = m_document.look().dress;
    const QString description = m_document.map() ? m_document.map()->credit("description") : QString();
    return QStringList{description, dress.text("objective"), dress.text("rules"), dress.text("story")}
        .join(' ')
        .simplified();
}

void BoardPlayPane::refresh() {
    const PlayTest& test = m_driver->test();
    for (QAction* action : std::as_const(m_needPast))
        action->setEnabled(test.place() > 0);
    for (QAction* action : std::as_const(m_needFuture))
        action->setEnabled(test.place() < test.length());
    m_run->setEnabled(test.length() > 0);
    if (m_run->data().toBool() != m_driver->isRunning()) {
        m_run->setData(m_driver->isRunning());
        m_run->setIcon(icon(m_driver->isRunning() ? "pause" : "play"));
    }
    m_playpaths->setCurrentIndex(m_driver->playpath() + 1);
    const QSignalBlocker fromModel(m_timeline);
    m_timeline->setMaximum(test.length());
    m_timeline->setValue(test.place());
    m_timeline->setEnabled(test.length() > 0);

    const Counts counts = test.play().counts();
    m_counts->setText(QStringList{tr("%n move(s)", nullptr, counts.moves),
                                  tr("%n interaction(s)", nullptr, counts.interactions),
                                  tr("%n change(s)", nullptr, counts.changes)}
                          .join(" · "));
    Notice notice = m_driver->notice();
    const Dress& dress = m_document.look().dress;
    if (notice.text.isEmpty()) {
        const bool turns = m_document.map() && m_document.map()->isMultiplayer() && test.hero() != Engine::kNobody;
        const QString turn =
            turns ? tr("To move: %1.").arg(dress.label(test.engine().breedOf(test.hero()))) + ' ' : QString();
        notice = {turn + standingText(), Tone::Quiet};
    }
    m_notice->setText(notice.text);
    m_notice->setToolTip(plainToolTip(notice.text));
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, themeColor(notice.tone));
    m_notice->setPalette(colours);
}

QString BoardPlayPane::hint() const {
    return tr("Play: Arrows move. Click to walk, or drag a box. Tab picks a hero. Ctrl+Z takes back, and Esc leaves.");
}

} // namespace triptych::colorban
