#pragma once

#include "core/ultrapool/selfplay/tally.h"

#include <QTreeWidget>

namespace triptych::ultrapool {

/// How the computer's games went, as a table of figures.
class TallyView : public QTreeWidget {
    Q_OBJECT

public:
    TallyView();

    void showTally(const Tally& tally, const TableLayout& layout);

signals:
    /// Those of the current row's object; null for any other row.
    void cellsChosen(QRect cells);

private:
    void addPlayers(const Tally& tally);
    void addBlocks(const Tally& tally, const std::vector<Block>& blocks);
};

} // namespace triptych::ultrapool
