#pragma once

#include "editor/colorban/solving/live_analysis.h"

#include <QWidget>

class QLabel;

namespace triptych::colorban {

/// Says below the verdict how hard the map is and why, or why it cannot be won. Its height never changes, so that the
/// canvas stays still under a stroke.
class AnalysisLine : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisLine(const LiveAnalysis& live);

private:
    void refresh();

    const LiveAnalysis& m_live;
    QLabel* m_figure;
    QLabel* m_sentence;
};

} // namespace triptych::colorban
