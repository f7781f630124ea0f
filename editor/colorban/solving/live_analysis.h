#pragma once

#include "core/colorban/diagnosis/map_analysis.h"
#include "editor/colorban/solving/live_solver.h"

namespace triptych::colorban {

/// Follows the live solver's verdict. It rates a map that can be won and then finds what is needless on it, or it finds
/// why the map cannot be won.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    LiveAnalysis(CollectionDocument& document, const LiveSolver& solver, QObject* parent);

    /// Returns what is known so far of the shown map. It is empty from an edit until the first answer.
    const MapAnalysis& analysis() const { return m_analysis; }
    /// Tells whether a rating or a reason is still to come.
    bool isWaiting() const { return m_isWaiting; }
    bool isInSokobanWords() const { return m_isInSokobanWords; }

signals:
    void changed();

private:
    void followVerdict();
    void take(MapAnalysis analysis);

    CollectionDocument& m_document;
    const LiveSolver& m_solver;
    LiveSolver::State m_verdict = LiveSolver::State::Off;
    MapAnalysis m_analysis;
    bool m_isWaiting = false;
    bool m_isInSokobanWords = false;
    Job m_job{Priority::Search, m_document.jobs()};
};

} // namespace triptych::colorban
