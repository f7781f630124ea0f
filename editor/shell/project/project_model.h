#pragma once

#include "core/project/project_tree.h"

#include <QAbstractItemModel>

namespace triptych {

/// A project's folders, files and levels, as far as the filter lets them through.
class ProjectModel : public QAbstractItemModel {
    Q_OBJECT

public:
    ProjectModel(const Project& project, QObject* parent);

    const Project& project() const { return m_project; }
    const TreeFilter& filter() const { return m_filter; }
    void setFilter(const TreeFilter& filter);
    /// Makes the rows again, and resets the model only if they differ.
    void rebuild();

    /// Returns the row at this index. The invalid index gives the project's folder.
    const TreeRow& rowAt(const QModelIndex& index) const { return m_rows[index.isValid() ? index.internalId() : 0]; }
    /// Returns the index of a folder, a file or a level. It is invalid if there is no such row.
    QModelIndex indexOf(const LevelAddress& address) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    /// The user has dragged these files and folders into that folder. Nothing has been moved.
    void dropped(const QStringList& paths, const QString& folder);

private:
    QModelIndex indexOfRow(int row) const;

    const Project& m_project;
    TreeFilter m_filter;
    std::vector<TreeRow> m_rows;
    QHash<QString, int> m_rowOfPath;
};

} // namespace triptych
