#pragma once

#include <QTreeView>

namespace triptych::colorban {

/// A table that never scrolls sideways. One column takes the room that is left, and the last columns are hidden while
/// there is too little for them.
class FittingTableView : public QTreeView {
    Q_OBJECT

public:
    /// `letters` has the least width of each column, in letters. None gets narrower than its heading.
    FittingTableView(QAbstractItemModel* model, int stretchingColumn, QList<int> letters);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<int> m_letters;
};

} // namespace triptych::colorban
