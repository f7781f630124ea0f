#include "editor/ultrapool/play/fairness_panel.h"

#include "core/ultrapool/selfplay/verdict.h"
#include "core/work/machine.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"
#include "editor/ultrapool/play/tally_view.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych::ultrapool {
namespace {

QImage heatImage(const Grid<quint32>& heat) {
    // By rank, not by count: a few busy cells would leave all the others looking alike.
    std::vector<quint32> ranked(heat.cells().begin(), heat.cells().end());
    std::erase(ranked, 0);
    std::ranges::sort(ranked);
    QImage image(heat.size(), QImage::Format_ARGB32);
    forEachPoint(heat.bounds(), [&](QPoint cell) {
        const double rank = heat[cell] == 0
                                ? 0
                                : static_cast<double>(std::ranges::upper_bound(ranked, heat[cell]) - ranked.begin()) /
                                      static_cast<double>(ranked.size());
        const double warmth = rank * rank;
        image.setPixel(cell, qRgba(qRound(20 + 235 * rank), qRound(20 + 210 * warmth), qRound(70 + 20 * warmth), 215));
    });
    return image;
}

} // namespace

FairnessPanel::FairnessPanel(Editor& editor, TableDocument& document, const Constants& constants)
    : m_document(document), m_constants(constants), m_playerLimit(document.playerLimit()),
      m_analysis(editor,
                 {"fairness.judge",
                  tr("&Judge"),
                  "chart",
                  {},
                  tr("Have the computer play the table against itself after each change. Turn it off to stop.")},
                 "ultrapool/judge", [this](Job& job) { start(job); }),
      m_heat(makeToggle(this,
                        {"fairness.heat",
                         tr("&Heat Map"),
                         "path",
                         {},
                         tr("Show on the canvas where the balls roll: the brighter, the more often.")},
                        false,
                        [this](bool) {
                            wake();
                            showHeat();
                        })),
      m_status(quietLabel()), m_rows(new TallyView) {
    m_status->setWordWrap(false);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 2, 6, 2);
    QToolButton* judge = makeButton(m_analysis.switchAction());
    top->addWidget(judge);
    top->addWidget(makeButton(m_heat));
    top->addWidget(m_status, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_rows);
    setFocusProxy(judge);

    connect(&m_analysis, &Analysis::gaveUp, m_status, &QLabel::setText);
    connect(m_analysis.switchAction(), &QAction::toggled, this, [this] {
        wake();
        showStatus();
    });
    document.onChange(Change::Shown, this, [this] {
        m_awake = true;
        restartSoon();
    });
    document.onChange(Change::Text, this, &FairnessPanel::publishFindings);
    document.onChange(Change::OtherFiles, this, [this] {
        if (std::exchange(m_playerLimit, m_document.playerLimit()) != m_playerLimit)
            restartSoon();
    });
    connect(m_rows, &TallyView::cellsChosen, this, &FairnessPanel::cellsChosen);
    showStatus();
}

void FairnessPanel::setConstants(const Constants& constants) {
    m_constants = constants;
    restartSoon();
}

void FairnessPanel::paintEvent(QPaintEvent* /*event*/) {
    // A dock behind another is shown, as Qt sees it, but it is not painted.
    if (!m_awake)
        QMetaObject::invokeMethod(this, &FairnessPanel::wake, Qt::QueuedConnection);
}

void FairnessPanel::wake() {
    if (!std::exchange(m_awake, true))
        restartSoon();
}

void FairnessPanel::restartSoon() {
    m_analysis.restartSoon();
    // The old figures stay, greyed, until there are new ones.
    m_rows->setEnabled(false);
    if (std::exchange(m_tally, std::nullopt)) {
        m_document.setFindings(this, {});
        showHeat();
    }
    showStatus();
}

void FairnessPanel::start(Job& job) {
    if (!m_awake)
        return;
    using Report = std::pair<Tally, bool>;
    job.startReporting<Report>(
        [request = SelfPlay{.layout = m_document.shown(),
                            .constants = m_constants,
                            .playerLimit = m_playerLimit,
                            .threads = coreCount()}](const std::stop_token& stop, const auto& report) {
            report({playTable(request, stop, [&](const Tally& soFar) { report({soFar, false}); }), true});
        },
        [this](Report report) { take(std::move(report.first), report.second); });
}

void FairnessPanel::take(Tally tally, bool finished) {
    m_tally = std::move(tally);
    if (finished)
        m_analysis.finish();
    m_rows->showTally(*m_tally, *m_document.shown());
    showStatus();
    showHeat();
    publishFindings();
}

void FairnessPanel::publishFindings() {
    // A drag's copy has no text for a warning to point at.
    if (m_tally && m_document.shown()->cells() == m_document.table()->layout->cells())
        m_document.setFindings(this, judgeTable(*m_document.table(), *m_tally));
}

void FairnessPanel::showHeat() {
    const bool shown = m_heat->isChecked() && m_tally && m_tally->games > 0;
    if (std::exchange(m_heatShown, shown) || shown)
        emit heatChanged(shown ? heatImage(m_tally->heat) : QImage());
}

void FairnessPanel::showStatus() {
    const int games = m_tally ? m_tally->games : 0;
    if (m_analysis.isFinished())
        m_status->setText(games > 0 ? tr("%n game(s) each way", nullptr, games) : QString());
    else if (!m_analysis.isOn())
        m_status->setText(games > 0 ? tr("Stopped after %n game(s)", nullptr, games) : tr("Off"));
    else
        m_status->setText(games > 0 ? tr("%1 of %2 games…").arg(games).arg(SelfPlay().games) : tr("Playing…"));
}

} // namespace triptych::ultrapool
