#include "editor/colorban/solving/verdict_badge.h"

#include "core/colorban/levels/solution_figures.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace triptych::colorban {
namespace {

constexpr int kVerdictIconSide = 18;

} // namespace

VerdictBadge::VerdictBadge(const LiveSolver& solver, const QList<QAction*>& actions, QWidget* buttons, QWidget* below)
    : m_solver(solver), m_text(headingLabel({})), m_figures(quietLabel()), m_buttons(buttons) {
    m_figures->setObjectName("solver.figures");
    m_figures->setWordWrap(false);
    m_figures->setContentsMargins(4, 0, 4, 0);
    m_text->setObjectName("solver.verdict");
    m_text->setWordWrap(false);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_text->setFixedHeight(fontMetrics().height() + 14);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_text, 1);
    row->addWidget(m_figures);
    row->addWidget(buttons);
    for (QAction* action : actions) {
        QToolButton* button = makeButton(action, this);
        button->setAutoRaise(true);
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        row->addWidget(button);
    }
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins(kVerdictIconSide + 16, 0, 4, 0);
    lines->setSpacing(0);
    lines->addLayout(row);
    lines->addWidget(below);
    setFixedHeight(m_text->height() + below->height());
    connect(&solver, &LiveSolver::changed, this, &VerdictBadge::refresh);
    refresh();
}

void VerdictBadge::refresh() {
    const Judgement& known = m_solver.judgement();
    const QString positions = QLocale().toString(static_cast<qulonglong>(known.progress.positions));
    const QString effort = tr("%1 positions, %2 s").arg(positions, QLocale().toString(known.progress.seconds, 'f', 1));
    const int moves = known.solution.counts.moves;
    const CollectionDocument& document = m_solver.document();
    const SolutionFigures figures =
        moves > 0 ? figuresOf(document.shownBoard(), document.level().game, known.solution.moves) : SolutionFigures();
    m_figures->setText(moves > 0 ? shortFiguresText(figures) : QString());
    m_figures->setToolTip(plainToolTip(figuresText(figures)));
    switch (m_solver.state()) {
    case LiveSolver::State::Off: say("pause", Tone::Quiet, tr("The solver is off")); break;
    case LiveSolver::State::NoBoard: say("pause", Tone::Quiet, tr("Nothing to solve")); break;
    case LiveSolver::State::NoHero:
        say("warning", Tone::Warning,
            document.say(tr("Cannot be won: there is no hero"), tr("Cannot be won: there is no player")));
        break;
    case LiveSolver::State::Searching:
        say("wait", Tone::Accent, known.progress.positions > 0 ? tr("Searching: %1").arg(effort) : tr("Searching"));
        break;
    case LiveSolver::State::Lost:
        say("error", Tone::Error, tr("Cannot be won"), tr("This is proved.") + '\n' + effort);
        break;
    case LiveSolver::State::Undecided:
        say("warning", Tone::Warning, tr("Not decided: %1").arg(effort), tr("Preferences has the solver's limits."));
        break;
    case LiveSolver::State::Winnable:
        say("check", Tone::Good,
            moves == 0                                ? tr("Won from the start")
            : known.solution.optimal == Metric::Moves ? tr("Can be won in %n move(s), and no fewer", nullptr, moves)
                                                      : tr("Can be won in %n move(s)", nullptr, moves),
            figuresText(figures) + '\n' + effort);
        break;
    }
}

void VerdictBadge::say(const QString& iconName, Tone tone, const QString& text, const QString& detail) {
    m_icon = iconName;
    m_tone = tone;
    m_text->setText(text);
    m_text->setToolTip(plainToolTip(detail));
    makeRoom();
    update();
}

void VerdictBadge::makeRoom() {
    constexpr int kButtonWidth = 38; // Its icon and margins, and the gap before it.
    const QList<QToolButton*> buttons = findChildren<QToolButton*>(Qt::FindDirectChildrenOnly);
    int spare = layout()->contentsRect().width() - m_text->sizeHint().width() - m_buttons->sizeHint().width();
    for (const QToolButton* button : buttons)
        spare -= button->isHidden() ? 0 : kButtonWidth + fontMetrics().horizontalAdvance(button->text());
    m_figures->setVisible(!m_figures->text().isEmpty() && spare >= m_figures->sizeHint().width());
    for (QToolButton* button : buttons)
        button->setToolButtonStyle(spare >= 0 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

bool VerdictBadge::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        makeRoom();
    return QWidget::event(event);
}

void VerdictBadge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor tint = themeColor(m_tone);
    tint.setAlpha(36);
    painter.fillRect(rect(), tint);
    icon(m_icon, m_tone).paint(&painter, QRect(9, 0, kVerdictIconSide, m_text->height()));
}

} // namespace triptych::colorban
