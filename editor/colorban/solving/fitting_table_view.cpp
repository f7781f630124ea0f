#include "editor/colorban/solving/fitting_table_view.h"

#include <QHeaderView>

namespace triptych::colorban {

FittingTableView::FittingTableView(QAbstractItemModel* model, int stretchingColumn, QList<int> letters)
    : m_letters(std::move(letters)) {
    setModel(model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(stretchingColumn, QHeaderView::Stretch);
}

void FittingTableView::resizeEvent(QResizeEvent* event) {
    const int letter = fontMetrics().averageCharWidth();
    int room = viewport()->width();
    for (int column = 0; column < m_letters.size(); ++column) {
        const QString heading = model()->headerData(column, Qt::Horizontal).toString();
        const int width = std::max(m_letters[column] * letter, fontMetrics().horizontalAdvance(heading) + 2 * letter);
        room -= width;
        setColumnHidden(column, room < 0 && column > 0);
        if (header()->sectionResizeMode(column) == QHeaderView::Fixed)
            setColumnWidth(column, width);
    }
    QTreeView::resizeEvent(event);
}

} // namespace triptych::colorban
