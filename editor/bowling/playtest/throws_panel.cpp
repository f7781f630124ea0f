#include "editor/bowling/playtest/throws_panel.h"

#include "core/bowling/play/verdict.h"
#include "core/work/machine.h"
#include "editor/bowling/playtest/throw_chart.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace triptych::bowling {

ThrowsPanel::ThrowsPanel(Editor& editor)
    : m_analysis(editor,
                 {"bowling.search",
                  tr("&Search for Throws"),
                  "chart",
                  {},
                  tr("Try throws in the background after each edit. Turn it off to stop.")},
                 "bowling-view/search", [this](Job& job) { search(job); }),
      m_chart(new ThrowChart), m_summary(plainLabel()), m_details(quietLabel()) {
    m_playBest = makeAction(&editor,
                            {"bowling.playBest", tr("Play the &Best"), "play", Qt::Key_F7,
                             tr("Play the fewest throws found that clear the scene, else the best throw.")},
                            [this] {
                                emit playRequested(m_findings.clearing.empty() ? std::vector{m_findings.best().velocity}
                                                                               : m_findings.clearing);
                            });
    m_playSteady =
        makeAction(&editor,
                   {"bowling.playSteady", tr("Throw as a &Good Player Aims"), "spread", Qt::SHIFT | Qt::Key_F7,
                    tr("Play the aim that downs most pins on average, for a hand that errs by 1° and 5%.")},
                   [this] { emit playRequested({m_findings.steady->velocity}); });
    editor.menu({"play", tr("&Play")})
        ->addActions({makeSeparator(this), m_analysis.switchAction(), m_playSteady, m_playBest});
    m_details->setObjectName("throwDetails");
    m_summary->setObjectName("throwSummary");

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 2, 4, 2);
    grid->setSpacing(2);
    grid->addWidget(m_summary, 0, 0);
    for (QAction* action : {m_playSteady, m_playBest, m_analysis.switchAction()}) {
        QToolButton* button = makeButton(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        grid->addWidget(button, 0, grid->columnCount());
    }
    grid->addWidget(m_chart, 1, 0, 1, -1);
    grid->addWidget(m_details, 2, 0, 1, -1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);

    connect(&m_analysis, &Analysis::gaveUp, m_summary, &QLabel::setText);
    connect(m_analysis.switchAction(), &QAction::toggled, this, [this] { take(m_findings); });
    connect(m_chart, &ThrowChart::chosen, this, [this](const Vec2& velocity) { emit playRequested({velocity}); });
    take({});
}

void ThrowsPanel::setScene(const Result<PlayableScene>& playable) {
    if (playable == m_playable)
        return;
    m_playable = playable;
    take({});
    m_analysis.restartSoon();
}

void ThrowsPanel::search(Job& job) {
    if (!m_playable || m_playable->bodies.size() == 1)
        return m_analysis.finish();
    job.startReporting<Findings>(
        [playable = *m_playable](const std::stop_token& stop, const std::function<void(Findings)>& report) {
            report(searchThrows(playable, {.threads = coreCount()}, stop, report));
        },
        [this](Findings findings) { take(std::move(findings)); });
}

void ThrowsPanel::take(Findings findings) {
    const bool news = findings.complete || m_findings.complete || findings.steady || m_findings.steady;
    m_findings = std::move(findings);
    if (m_findings.complete)
        m_analysis.finish();
    m_chart->setFindings(m_findings);
    m_playSteady->setEnabled(m_findings.steady && m_findings.steady->pinsDown > 0);
    m_playBest->setEnabled(m_findings.best().pinsDown > 0);

    const QString verdict = m_playable ? verdictOf(m_findings) : m_playable.error();
    const bool searching = m_playable && m_playable->bodies.size() > 1 && !m_findings.complete;
    const QString progress =
        m_analysis.isOn() ? tr("Searching: %L1 tried…").arg(m_findings.throwsTried) : tr("The search is off.");
    m_summary->setText(searching && !m_findings.steady ? progress : verdict);
    m_details->setText(
        searching && m_findings.steady ? progress : (m_findings.throwsTried > 0 ? summaryOf(m_findings) : QString()));
    if (news)
        emit findingsChanged();
}

} // namespace triptych::bowling
