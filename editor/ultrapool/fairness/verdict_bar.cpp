#include "editor/ultrapool/fairness/verdict_bar.h"

#include "core/ultrapool/verdict/reasons.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QLabel>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych::ultrapool {
namespace {

constexpr int kVerdictIconSide = 24;
constexpr int kVerdictMargin = 10;
/// A verdict on fewer games would change several times a second.
constexpr int kFewestGamesShown = 60;

} // namespace

VerdictBar::VerdictBar(const TableJudge& judge, const Balancer& balancer, QAction* why)
    : m_judge(judge), m_balancer(balancer), m_sentence(headingLabel({})), m_detail(plainLabel()),
      m_turnOn(makeButton(judge.switchAction(), this)), m_why(makeButton(why, this)),
      m_makeFair(makeButton(balancer.makeFairAction(), this)), m_place(makeButton(balancer.placeAction(), this)) {
    setObjectName("verdict");
    // The bar keeps its size whatever it says, or the canvas would move while the user draws.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(3 * fontMetrics().lineSpacing() + kVerdictMargin);
    m_sentence->setWordWrap(false);
    m_detail->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    for (QLabel* label : {m_sentence, m_detail})
        label->setSizePolicy(QSizePolicy::Ignored, label == m_detail ? QSizePolicy::Ignored : QSizePolicy::Fixed);

    auto* lower = new QHBoxLayout;
    lower->setSpacing(4);
    lower->addWidget(m_detail, 1);
    for (QToolButton* button : {m_turnOn, m_why, m_makeFair, m_place})
        lower->addWidget(button, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(kVerdictIconSide + 2 * kVerdictMargin, 5, 6, 4);
    column->setSpacing(1);
    column->addWidget(m_sentence);
    column->addLayout(lower, 1);

    connect(&judge, &TableJudge::changed, this, &VerdictBar::refresh);
    connect(&balancer, &Balancer::changed, this, &VerdictBar::refresh);
    refresh();
}

QString VerdictBar::sentence() const {
    return m_sentence->text();
}

void VerdictBar::refresh() {
    const std::optional<Tally>& tally = m_judge.tally();
    const bool hasVerdict = tally && tally->asPlayed.games >= kFewestGamesShown;
    const bool canPlace = m_balancer.placeAction()->isEnabled();
    const bool canJudge = m_judge.playerCount() >= 2;
    if (canPlace)
        present("ball", Tone::Quiet, tr("There are no balls yet."), tr("Draw some, or have them placed."));
    else if (!canJudge)
        present("ball", Tone::Quiet, tr("It takes balls of two players to judge a table."),
                tr("Press 1 or 2, and click on the table."));
    else if (!m_judge.fault().isEmpty())
        present("warning", Tone::Warning, m_judge.fault(), {});
    else if (hasVerdict)
        presentVerdict(*tally);
    else if (!m_judge.isOn())
        present("chart", Tone::Quiet, tr("The table is not being judged."), {});
    else
        present("wait", Tone::Quiet, tr("Is it fair?"), tr("The computer is playing the table against itself…"));

    const Fairness fairness = hasVerdict ? verdictOf(tally->asPlayed, tally->players).fairness : Fairness::Unknown;
    const bool isIdle = m_balancer.state() != Balancer::State::Searching;
    m_turnOn->setVisible(canJudge && !m_judge.isOn());
    m_why->setVisible(hasVerdict);
    m_makeFair->setVisible(isIdle && (fairness == Fairness::Unfair || fairness == Fairness::Borderline));
    m_place->setVisible(isIdle && canPlace);
}

void VerdictBar::presentVerdict(const Tally& tally) {
    const Verdict verdict = verdictOf(tally.asPlayed, tally.players);
    const QString detail = strengthRemarks(tally).isEmpty()
                               ? surenessOf(verdict)
                               : surenessOf(verdict) + ' ' + tr("It changes with the players' strength.");
    const bool isFair = verdict.fairness == Fairness::Fair;
    present(isFair ? "check" : "warning",
            isFair                                     ? Tone::Good
            : verdict.fairness == Fairness::Borderline ? Tone::Warning
                                                       : Tone::Error,
            sentenceOf(verdict), detail);
}

void VerdictBar::present(const QString& iconName, Tone tone, const QString& sentence, const QString& detail) {
    if (sentence == m_sentence->text() && detail == m_detail->text())
        return;
    m_iconName = iconName;
    m_tone = tone;
    m_sentence->setText(sentence);
    m_detail->setText(detail);
    setToolTip(plainToolTip(sentence + '\n' + detail));
    setAccessibleName(sentence);
    update();
}

void VerdictBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor color = themeColor(m_tone);
    painter.fillRect(0, 0, 4, height(), color);
    color.setAlpha(30);
    painter.fillRect(rect(), color);
    icon(m_iconName, m_tone).paint(&painter, kVerdictMargin + 2, kVerdictMargin, kVerdictIconSide, kVerdictIconSide);
}

} // namespace triptych::ultrapool
