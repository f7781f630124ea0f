#include "editor/colorban/solving/live_analysis.h"

#include "core/colorban/diagnosis/why_lost.h"

namespace triptych::colorban {

LiveAnalysis::LiveAnalysis(CollectionDocument& document, const LiveSolver& solver, QObject* parent)
    : QObject(parent), m_document(document), m_solver(solver) {
    m_job.onFault([this](const Fault&) { take(m_analysis); });
    connect(&solver, &LiveSolver::changed, this, &LiveAnalysis::followVerdict);
}

// Every edit takes the solver through `Searching`, so a verdict that has not changed is of the same board.
void LiveAnalysis::followVerdict() {
    if (std::exchange(m_verdict, m_solver.state()) == m_solver.state())
        return;
    m_job.cancel();
    m_analysis = {};
    const bool isLost = m_verdict == LiveSolver::State::Lost;
    m_isWaiting = isLost || m_verdict == LiveSolver::State::Winnable;
    if (m_isWaiting) {
        m_isInSokobanWords = isSpokenOfAsSokoban(m_document.shownBoard(), m_document.level().game);
        m_job.startReporting<MapAnalysis>(
            [board = m_document.shownBoard(), game = m_document.level().game, isLost,
             options = RatingOptions{.knownSolution = m_solver.judgement().solution.moves}](const std::stop_token& stop,
                                                                                            const auto& report) {
                if (isLost) {
                    report({.why = whyLost(Engine(board, game), options, stop)});
                    return;
                }
                const Rating rating = rate(board, game, options, stop);
                report({rating});
                report({.rating = rating, .needless = findNeedless(board, game, rating, options, stop)});
            },
            [this](MapAnalysis analysis) { take(std::move(analysis)); });
    }
    emit changed();
}

void LiveAnalysis::take(MapAnalysis analysis) {
    m_analysis = std::move(analysis);
    m_isWaiting = false;
    emit changed();
}

} // namespace triptych::colorban
