#include "editor/ultrapool/fairness/judged_canvas.h"

#include "editor/ultrapool/fairness/candidate_bar.h"
#include "editor/ultrapool/fairness/verdict_bar.h"

#include <QVBoxLayout>
#include <algorithm>

namespace triptych::ultrapool {
namespace {

/// A label with win rates can be this many cells wide.
constexpr int kLabelCells = 4;

/// Tells whether the label at the end of that candidate's last arrow could run into another candidate's.
bool hasCrowdedLabel(const std::vector<Candidate>& candidates, const Candidate& candidate) {
    return std::ranges::any_of(candidates, [&](const Candidate& other) {
        return &other != &candidate && std::ranges::any_of(other.moves, [&](const BallMove& move) {
            const QPoint apart = move.to - candidate.moves.back().to;
            return std::abs(apart.x()) < kLabelCells && std::abs(apart.y()) <= 1;
        });
    });
}

} // namespace

JudgedCanvas::JudgedCanvas(Editor& editor, TableDocument& document, TableSubject& subject, GridCanvas& canvas,
                           const Constants& constants)
    : m_subject(subject), m_canvas(canvas), m_judge(new TableJudge(editor, document, constants)),
      m_balancer(new Balancer(editor, document, *m_judge)), m_panel(new FairnessPanel(editor, *m_judge)),
      m_why(makeAction(
          &editor,
          {"fairness.go", tr("&Go to the Fairness Panel"), "hint", Qt::Key_F7, tr("Show the reasons for the verdict.")},
          [this, &editor] { editor.bringUp(m_panel); })) {
    m_why->setIconText(tr("Why?"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new VerdictBar(*m_judge, *m_balancer, m_why));
    column->addWidget(&canvas, 1);
    column->addWidget(new CandidateBar(*m_balancer, this));
    setFocusProxy(&canvas);

    connect(m_judge, &TableJudge::changed, this, &JudgedCanvas::refreshOverlay);
    connect(m_balancer, &Balancer::changed, this, &JudgedCanvas::refreshOverlay);
    connect(m_panel, &FairnessPanel::heatChosen, this, &JudgedCanvas::refreshOverlay);
    connect(m_panel, &FairnessPanel::cellsChosen, &canvas, &GridCanvas::pointOut);
}

QList<QAction*> JudgedCanvas::menuActions() const {
    return QList{m_why, m_balancer->makeFairAction(), m_balancer->placeAction()} << m_panel->menuActions();
}

void JudgedCanvas::setRisksShown(bool shown) {
    m_risksShown = shown;
    refreshOverlay();
}

void JudgedCanvas::refreshOverlay() {
    TableOverlay overlay{.heat = m_panel->heatMap()};
    const std::vector<Candidate> candidates = m_balancer->candidates();
    for (int index = 0; index < std::ssize(candidates); ++index) {
        const bool isChosen = index == m_balancer->chosen();
        // Several whole sets of balls at once could not be told apart.
        if (m_balancer->isPlacing() && !isChosen)
            continue;
        const QString label = m_balancer->isPlacing() ? QString() : m_balancer->labelOf(index);
        for (const BallMove& move : candidates[index].moves) {
            // Any other arrow has just the letter, which the bar below explains.
            const bool showsRates =
                move == candidates[index].moves.back() && (isChosen || !hasCrowdedLabel(candidates, candidates[index]));
            overlay.moves.push_back({move.player, move.from, move.to, showsRates ? label : label.left(1), isChosen});
        }
    }
    if (const std::optional<Tally>& tally = m_judge->tally(); tally && m_risksShown && candidates.empty()) {
        for (int ball = 0; ball < std::ssize(tally->balls); ++ball)
            overlay.risks.push_back({tally->balls[ball].cell, tally->earlyRisk(ball)});
    }
    // Each move of a stroke comes here, and must not repaint the whole canvas.
    if (!std::exchange(m_hasOverlay, !overlay.isEmpty()) && !m_hasOverlay)
        return;
    m_subject.setOverlay(std::move(overlay));
    m_canvas.update();
}

} // namespace triptych::ultrapool
