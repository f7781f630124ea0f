#pragma once

#include "editor/shell/project/project_model.h"

#include <QSet>
#include <QTreeView>

namespace triptych {

/// The tree of a project. It keeps what is unfolded, selected and in sight while the rows come and go, and unfolds
/// everything while a filter is set.
class ProjectView : public QTreeView {
    Q_OBJECT

public:
    explicit ProjectView(ProjectModel& model);

    QList<TreeRow> selectedRows() const;
    /// Unfolds the way to this row and selects it, at once or when a later listing has it.
    void select(const LevelAddress& address);

    /// Returns the folders and files that the user has unfolded.
    QStringList unfolded() const { return m_unfolded.values(); }
    void setUnfolded(const QStringList& paths) { m_unfolded = {paths.begin(), paths.end()}; }

signals:
    /// The user has double-clicked a file or a level, or pressed Enter on it.
    void chosen(const triptych::LevelAddress& address);
    void selectedRowsChanged();

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void remember();
    void restore();

    ProjectModel& m_model;
    QSet<QString> m_unfolded;
    QList<LevelAddress> m_selected;
    LevelAddress m_current;
    LevelAddress m_top;
    std::optional<LevelAddress> m_awaited;
};

} // namespace triptych
