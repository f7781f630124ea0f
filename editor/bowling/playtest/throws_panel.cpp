#include "editor/bowling/playtest/throws_panel.h"

#include "editor/bowling/playtest/throw_chart.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QThread>
#include <QToolButton>

namespace triptych::bowling {
namespace {

constexpr const char* kSearchSetting = "bowling-view/search";
/// Long enough that a drag, which changes the field at each move, does not share the processor with a search.
constexpr int kPauseMilliseconds = 300;

} // namespace

ThrowsPanel::ThrowsPanel(Editor& editor) : m_editor(editor), m_chart(new ThrowChart), m_summary(plainLabel()) {
    Preferences& preferences = editor.host().preferences();
    m_searching = makeToggle(this,
                             {"bowling.search",
                              tr("Search for &Throws"),
                              "chart",
                              {},
                              tr("Try throws in the background after each edit. Turn it off to stop.")},
                             preferences.value(kSearchSetting, true).toBool(), [this, &preferences](bool on) {
                                 preferences.setValue(kSearchSetting, on);
                                 schedule();
                                 take(m_findings);
                             });
    m_playBest = makeAction(&editor,
                            {"bowling.playBest", tr("Play the &Best"), "play", Qt::Key_F7,
                             tr("Play the fewest throws found that clear the scene, else the best throw.")},
                            [this] {
                                emit playRequested(m_findings.clearing.empty() ? std::vector{m_findings.best().velocity}
                                                                               : m_findings.clearing);
                            });
    editor.menu(tr("&Play"))->addActions({makeSeparator(this), m_searching, m_playBest});
    m_summary->setObjectName("throwSummary");

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 2, 4, 2);
    grid->setSpacing(2);
    grid->addWidget(m_summary, 0, 0);
    for (QAction* action : {m_playBest, m_searching}) {
        QToolButton* button = makeButton(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        grid->addWidget(button, 0, grid->columnCount());
    }
    grid->addWidget(m_chart, 1, 0, 1, -1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);

    m_soon.setSingleShot(true);
    m_soon.setInterval(kPauseMilliseconds);
    connect(&m_soon, &QTimer::timeout, this, &ThrowsPanel::search);
    connect(m_chart, &ThrowChart::chosen, this, [this](const Vec2& velocity) { emit playRequested({velocity}); });
    editor.installEventFilter(this);
    take({});
}

void ThrowsPanel::setField(const Result<Field>& field) {
    if (field == m_field)
        return;
    m_field = field;
    take({});
    schedule();
}

bool ThrowsPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        schedule();
    return QWidget::eventFilter(watched, event);
}

void ThrowsPanel::schedule() {
    m_job.cancel();
    m_soon.start();
}

void ThrowsPanel::search() {
    if (!m_field || m_field->bodies.size() == 1 || m_findings.complete || !m_searching->isChecked() ||
        !m_editor.isVisible())
        return;
    m_job.startReporting<Findings>(
        [field = *m_field](const std::stop_token& stop, const std::function<void(Findings)>& report) {
            report(searchThrows(field, {.threads = QThread::idealThreadCount()}, stop, report));
        },
        [this](Findings findings) { take(std::move(findings)); });
}

void ThrowsPanel::take(Findings findings) {
    const bool news = findings.complete || m_findings.complete;
    m_findings = std::move(findings);
    m_chart->setFindings(m_findings);
    m_playBest->setEnabled(m_findings.best().pinsDown > 0);

    const QString sofar = m_findings.throwsTried > 0 ? summaryOf(m_findings) + ' ' : QString();
    if (!m_field)
        m_summary->setText(m_field.error());
    else if (m_findings.complete || m_field->bodies.size() == 1)
        m_summary->setText(summaryOf(m_findings));
    else
        m_summary->setText(sofar + (m_searching->isChecked() ? tr("Searching: %L1 tried…").arg(m_findings.throwsTried)
                                                             : tr("The search is off.")));
    if (news)
        emit findingsChanged();
}

} // namespace triptych::bowling
