#pragma once

#include "core/bowling/play/throw_search.h"
#include "editor/play/analysis.h"

class QLabel;

namespace triptych::bowling {

class ThrowChart;

/// Searches for throws while its editor is on screen, and shows what it finds.
class ThrowsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ThrowsPanel(Editor& editor);

    /// Starts the search again after a pause, unless the scene plays the same as before. A failure is shown in its
    /// place.
    void setScene(const Result<PlayableScene>& playable);
    /// Returns what has been found for the scene as it is now, which is empty until the first answer.
    const Findings& findings() const { return m_findings; }

signals:
    void findingsChanged();
    void playRequested(const std::vector<triptych::bowling::Vec2>& throws);

private:
    void search(Job& job);
    void take(Findings findings);

    Analysis m_analysis;
    ThrowChart* m_chart;
    QLabel* m_summary;
    QLabel* m_details;
    QAction* m_playBest;
    QAction* m_playSteady;
    Result<PlayableScene> m_playable = failure({});
    Findings m_findings;
};

} // namespace triptych::bowling
