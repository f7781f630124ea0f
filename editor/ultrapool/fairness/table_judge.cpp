#include "editor/ultrapool/fairness/table_judge.h"

#include "core/ultrapool/verdict/reasons.h"
#include "core/work/machine.h"

namespace triptych::ultrapool {
namespace {

/// With 600 games a win rate is known to 4 in 100, so a table that is truly even is seldom called borderline. The
/// others only have to tell the reason, and whether strength matters.
constexpr GameCounts kJudgeGames{.asPlayed = 600, .turned = 240, .atEachOtherStrength = 150};

} // namespace

TableJudge::TableJudge(Editor& editor, TableDocument& document, const Constants& constants)
    : QObject(&editor), m_document(document), m_constants(constants), m_playerLimit(document.playerLimit()),
      m_analysis(editor,
                 {"fairness.judge",
                  tr("&Judge"),
                  "chart",
                  {},
                  tr("Have the computer play the table against itself after each change. Turn it off to stop.")},
                 "ultrapool/judge", [this](Job& job) { start(job); }) {
    connect(&m_analysis, &Analysis::gaveUp, this, [this](const QString& sentence) {
        m_fault = sentence;
        emit changed();
    });
    connect(switchAction(), &QAction::toggled, this, &TableJudge::changed);
    document.onChange(Change::Shown | Change::Text | Change::OtherFiles, this, [this](const Change& change) {
        if (std::exchange(m_playerLimit, m_document.playerLimit()) != m_playerLimit || change.has(Change::Shown))
            restartSoon();
        else if (change.has(Change::Text))
            publishFindings();
    });
    m_analysis.restartSoon();
}

void TableJudge::setConstants(const Constants& constants) {
    m_constants = constants;
    restartSoon();
}

SelfPlay TableJudge::request() const {
    return {
        .layout = m_document.shown(), .constants = m_constants, .playerLimit = m_playerLimit, .threads = coreCount()};
}

int TableJudge::playerCount() const {
    return static_cast<int>(
        std::ranges::count_if(m_document.shown()->players(), [this](int player) { return player <= m_playerLimit; }));
}

void TableJudge::restartSoon() {
    m_analysis.restartSoon();
    m_fault.clear();
    if (std::exchange(m_tally, std::nullopt))
        m_document.setFindings(this, {});
    emit requestChanged();
    emit changed();
}

void TableJudge::start(Job& job) {
    using Report = std::pair<Tally, bool>;
    job.startReporting<Report>(
        [request = request()](const std::stop_token& stop, const auto& report) {
            report({playTable(request, kJudgeGames, stop, [&](const Tally& soFar) { report({soFar, false}); }), true});
        },
        [this](Report report) { take(std::move(report.first), report.second); });
}

void TableJudge::take(Tally tally, bool finished) {
    if (tally.asPlayed.games > 0)
        m_tally = std::move(tally);
    publishFindings();
    if (finished)
        m_analysis.finish();
    emit changed();
}

void TableJudge::publishFindings() {
    // A drag's copy has no text for a warning to point at.
    if (m_tally && m_document.shown()->cells() == m_document.table()->layout->cells())
        m_document.setFindings(this, fairnessProblems(*m_document.table(), *m_tally));
}

} // namespace triptych::ultrapool
