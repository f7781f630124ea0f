#pragma once

#include "core/ultrapool/selfplay/tally.h"

#include <QTreeWidget>

namespace triptych::ultrapool {

/// How the computer's games went, as a table of figures.
class TallyView : public QTreeWidget {
    Q_OBJECT

public:
    TallyView();

    /// Replaces the rows with the figures of these games, which were played on this layout.
    void showTally(const Tally& tally, const TableLayout& layout);

signals:
    /// Gives the cells of the current row's object, or a null rectangle for any other row.
    void cellsChosen(QRect cells);

private:
    void addPlayers(const Tally& tally);
    void addStrengths(const Tally& tally);
    void addBlocks(const Tally& tally, const std::vector<Block>& blocks);
};

} // namespace triptych::ultrapool
