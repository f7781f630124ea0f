#pragma once

#include "core/ultrapool/selfplay/self_play.h"
#include "editor/play/analysis.h"
#include "editor/ultrapool/table/table_document.h"

#include <QWidget>

class QLabel;

namespace triptych::ultrapool {

class TallyView;

/// Has the computer play the table against itself, in the background and again after each change, and says how it went.
class FairnessPanel : public QWidget {
    Q_OBJECT

public:
    FairnessPanel(Editor& editor, TableDocument& document, const Constants& constants);

    void setConstants(const Constants& constants);
    QList<QAction*> menuActions() const { return {m_analysis.switchAction(), m_heat}; }
    const std::optional<Tally>& tally() const { return m_tally; }
    bool isFinished() const { return m_analysis.isFinished(); }

signals:
    /// One pixel to a cell; null while there is none to show.
    void heatChanged(const QImage& heat);
    void cellsChosen(QRect cells);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A table that is only opened costs no games: they begin with its first change, or when the panel is looked at.
    void wake();
    void restartSoon();
    void start(Job& job);
    void take(Tally tally, bool finished);
    void publishFindings();
    void showStatus();
    void showHeat();

    TableDocument& m_document;
    Constants m_constants;
    int m_playerLimit;
    Analysis m_analysis;
    QAction* m_heat;
    QLabel* m_status;
    TallyView* m_rows;
    std::optional<Tally> m_tally;
    bool m_awake = false;
    bool m_heatShown = false;
};

} // namespace triptych::ultrapool
