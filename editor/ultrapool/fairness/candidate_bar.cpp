#include "editor/ultrapool/fairness/candidate_bar.h"

#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

namespace triptych::ultrapool {

CandidateBar::CandidateBar(Balancer& balancer, QWidget* parent)
    : QWidget(parent), m_balancer(balancer), m_status(plainLabel()), m_choiceRow(new QHBoxLayout),
      m_busy(new QProgressBar), m_apply(new QPushButton(tr("Apply"))) {
    setObjectName("candidates");
    setAccessibleName(tr("Ways to make the table fair"));
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(m_apply->sizeHint().height() + 2 * fontMetrics().lineSpacing() + 14);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_busy->setRange(0, 0);
    m_busy->setFixedSize(60, 8);
    describe(m_busy, "candidates.busy", tr("The search goes on"), tr("The search goes on"));
    auto* close = new QPushButton(tr("Close"));
    describe(m_apply, "candidates.apply", m_apply->text(),
             tr("Change the table as the chosen candidate says. Ctrl+Z takes it back."));
    describe(close, "candidates.close", close->text(), tr("Stop the search, and leave the table as it is."));
    connect(m_apply, &QPushButton::clicked, &balancer, &Balancer::apply);
    connect(close, &QPushButton::clicked, &balancer, &Balancer::close);

    auto* upper = new QHBoxLayout;
    upper->addWidget(m_status, 1);
    upper->addWidget(m_apply);
    upper->addWidget(close);
    m_choiceRow->setSpacing(14);
    m_choiceRow->addWidget(m_busy);
    m_choiceRow->addStretch();
    m_choiceRow->addStrut(fontMetrics().lineSpacing() + 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 4, 6, 5);
    column->setSpacing(2);
    column->addLayout(upper, 1);
    column->addLayout(m_choiceRow);

    connect(&balancer, &Balancer::changed, this, &CandidateBar::refresh);
    refresh();
}

void CandidateBar::refresh() {
    const std::vector<Candidate> candidates = m_balancer.candidates();
    while (m_choices.size() < std::ssize(candidates)) {
        const int index = static_cast<int>(m_choices.size());
        auto* choice = m_choices.emplace_back(new QRadioButton);
        choice->setObjectName(QString("candidates.%1").arg(index + 1));
        connect(choice, &QRadioButton::clicked, this, [this, index] { m_balancer.choose(index); });
        m_choiceRow->insertWidget(index, choice);
    }
    for (int index = 0; index < m_choices.size(); ++index) {
        m_choices[index]->setVisible(index < std::ssize(candidates));
        if (index >= std::ssize(candidates))
            continue;
        QStringList moves;
        for (const BallMove& move : candidates[index].moves)
            moves << sentenceOf(move);
        m_choices[index]->setText(m_balancer.labelOf(index));
        m_choices[index]->setToolTip(plainToolTip(moves.join('\n')));
        m_choices[index]->setAccessibleDescription(moves.join(' '));
        m_choices[index]->setChecked(index == m_balancer.chosen());
    }
    m_status->setText(status());
    m_busy->setVisible(m_balancer.state() == Balancer::State::Searching);
    m_apply->setEnabled(!candidates.empty());
    // The focus would otherwise go to whatever panel is next, and the keys of the tools with it.
    if (m_balancer.state() == Balancer::State::Idle && isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    const bool opens = isHidden() && m_balancer.state() != Balancer::State::Idle;
    setVisible(m_balancer.state() != Balancer::State::Idle);
    // On the canvas, Enter would draw, which ends the search.
    if (opens)
        setFocus();
}

QString CandidateBar::status() const {
    const Balance& balance = m_balancer.balance();
    const bool hasCandidate = !m_balancer.candidates().empty();
    if (!m_balancer.error().isEmpty())
        return m_balancer.error();
    if (!balance.fair.empty()) {
        if (!hasCandidate)
            return tr("Fresh games find the table fair as it is: %1.")
                .arg(winRatesInWords(balance.before, balance.players));
        if (m_balancer.isPlacing())
            return tr("These placings are fair. Each shows how often the players win with it.");
        if (balance.ballsMoved == 1)
            return tr("Moving one ball makes it fair. Each way shows how often the players then win.");
        return tr("Moving %n balls makes it fair. Each way shows how often the players then win.", nullptr,
                  balance.ballsMoved);
    }
    if (m_balancer.state() == Balancer::State::Done)
        return hasCandidate ? tr("No fair table was found. This one is the nearest.")
                            : tr("No move of a ball was found to help. Change the pockets or the objects.");
    if (m_balancer.isPlacing())
        return tr("Looking for fair places for the balls…");
    if (balance.ballsMoved == 0)
        return tr("Playing the table as it is…");
    return balance.ballsMoved == 1 ? tr("Trying ways to move one ball…")
                                   : tr("Trying ways to move %n balls…", nullptr, balance.ballsMoved);
}

void CandidateBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor color = themeColor(Tone::Accent);
    painter.fillRect(0, 0, 4, height(), color);
    color.setAlpha(30);
    painter.fillRect(rect(), color);
}

void CandidateBar::keyPressEvent(QKeyEvent* event) {
    const int count = static_cast<int>(m_balancer.candidates().size());
    if (event->key() == Qt::Key_Escape)
        m_balancer.close();
    else if (event->key() == Qt::Key_Right && count > 0)
        m_balancer.choose((m_balancer.chosen() + 1) % count);
    else if (event->key() == Qt::Key_Left && count > 0)
        m_balancer.choose((m_balancer.chosen() + count - 1) % count);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_balancer.apply();
    else
        QWidget::keyPressEvent(event);
}

} // namespace triptych::ultrapool
