#pragma once

#include "core/bowling/play/scene_rating.h"
#include "editor/bowling/list/list_document.h"
#include "editor/play/analysis.h"

class QLabel;

namespace triptych::bowling {

class DifficultyChart;

/// Judges the scenes of a list one after the other, and shows how the difficulty goes along it.
class DifficultyPanel : public QWidget {
    Q_OBJECT

public:
    DifficultyPanel(Editor& editor, ListDocument& document);

    /// Returns the ratings of the first scenes, as far as they have been judged.
    const std::vector<SceneRating>& ratings() const { return m_ratings; }
    /// Marks this row's scene, and shows its verdict.
    void setCurrent(int row);

signals:
    void chosen(int row);

private:
    int sceneCount() const;
    void restart();
    void judge(Job& job);
    void refresh();

    ListDocument& m_document;
    Preferences& m_preferences;
    Analysis m_analysis;
    DifficultyChart* m_chart;
    QLabel* m_summary;
    QLabel* m_ofCurrent;
    std::vector<SceneRating> m_ratings;
    int m_current = -1;
};

} // namespace triptych::bowling
