#include "editor/shell/project/project_view.h"

#include "editor/shell/look/plain_text.h"

#include <QPainter>

namespace triptych {

ProjectView::ProjectView(ProjectModel& model) : m_model(model) {
    describe(this, "project.tree", tr("Project"), tr("Double-click a level to open it."));
    setModel(&model);
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setIndentation(12);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(ExtendedSelection);
    setExpandsOnDoubleClick(false);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setContextMenuPolicy(Qt::CustomContextMenu);

    connect(&model, &QAbstractItemModel::modelAboutToBeReset, this, &ProjectView::remember);
    connect(&model, &QAbstractItemModel::modelReset, this, &ProjectView::restore);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ProjectView::selectedRowsChanged);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) {
        if (m_model.filter().isEmpty())
            m_unfolded << m_model.rowAt(index).path;
    });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) {
        if (m_model.filter().isEmpty())
            m_unfolded.remove(m_model.rowAt(index).path);
    });
    connect(this, &QTreeView::pressed, this, [this] { m_awaited.reset(); });
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (m_model.rowAt(index).isFolder())
            setExpanded(index, !isExpanded(index));
        else
            emit chosen(m_model.rowAt(index).address());
    });
}

QList<TreeRow> ProjectView::selectedRows() const {
    QList<TreeRow> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows << m_model.rowAt(index);
    return rows;
}

void ProjectView::select(const LevelAddress& address) {
    const QModelIndex index = m_model.indexOf(address);
    m_awaited = index.isValid() ? std::nullopt : std::optional(address);
    if (index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        scrollTo(index);
    }
}

void ProjectView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    // A tint, on which the colours of the verdicts stay legible.
    QStyleOptionViewItem tinted = option;
    QColor tint = palette().highlight().color();
    tint.setAlpha(55);
    if (selectionModel()->isSelected(index))
        painter->fillRect(QRect(0, option.rect.y(), viewport()->width(), option.rect.height()), tint);
    tinted.palette.setColor(QPalette::Highlight, Qt::transparent);
    QTreeView::drawRow(painter, tinted, index);
}

void ProjectView::remember() {
    m_selected.clear();
    for (const TreeRow& row : selectedRows())
        m_selected << row.address();
    m_current = m_model.rowAt(currentIndex()).address();
    m_top = m_model.rowAt(indexAt({0, 0})).address();
}

void ProjectView::restore() {
    if (m_model.filter().isEmpty()) {
        for (const QString& path : unfolded())
            expand(m_model.indexOf({path}));
    } else {
        expandAll();
    }
    // With a row folded away, the selection would be one that the user cannot see.
    for (QModelIndex above = m_model.indexOf(m_current).parent(); above.isValid(); above = above.parent())
        expand(above);
    QItemSelection selection;
    for (const LevelAddress& address : std::as_const(m_selected)) {
        if (const QModelIndex index = m_model.indexOf(address); index.isValid())
            selection.select(index, index);
    }
    selectionModel()->setCurrentIndex(m_model.indexOf(m_current), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    scrollTo(m_model.indexOf(m_top), PositionAtTop);
    if (m_awaited)
        select(LevelAddress(*m_awaited));
    emit selectedRowsChanged();
}

} // namespace triptych
