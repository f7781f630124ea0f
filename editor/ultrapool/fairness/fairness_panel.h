#pragma once

#include "editor/ultrapool/fairness/table_judge.h"

#include <QScrollArea>

class QComboBox;
class QLabel;

namespace triptych::ultrapool {

class TallyView;

/// Gives the reasons behind the verdict in sentences, chooses what of them is drawn on the table, and ends with the
/// figures.
class FairnessPanel : public QScrollArea {
    Q_OBJECT

public:
    FairnessPanel(Editor& editor, const TableJudge& judge);

    /// Returns the panel's actions, for the editor to put in a menu.
    QList<QAction*> menuActions() const { return {m_watch, m_heat, m_judge.switchAction()}; }
    /// Returns the heat map that the user has asked for, or a null image.
    QImage heatMap() const;

signals:
    /// What heatMap() gives has changed by the user's choice.
    void heatChosen();
    /// The user wants to see these cells.
    void cellsChosen(QRect cells);
    /// The user wants to watch the game of these shots.
    void gameChosen(const std::vector<triptych::ultrapool::Shot>& shots);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showReasons(const Tally& tally);
    void listPlayers(const std::vector<int>& players);
    void watchTypicalGame();

    const TableJudge& m_judge;
    QAction* m_watch;
    QAction* m_heat;
    QComboBox* m_heatPlayer;
    QLabel* m_reasons;
    TallyView* m_figures;
    std::vector<int> m_listedPlayers;
    std::vector<QRect> m_reasonCells;
    Job m_replaying;
};

} // namespace triptych::ultrapool
