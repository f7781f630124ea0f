#pragma once

#include <QStyledItemDelegate>

namespace triptych {

class Project;
class ProjectThumbnails;

/// Paints a row of a ProjectModel: its picture, its name, and a line with its verdict and problems.
class ProjectDelegate : public QStyledItemDelegate {
public:
    /// What it paints is what the user sees, so it has the project work on that first.
    ProjectDelegate(Project& project, ProjectThumbnails& thumbnails, QObject* parent)
        : QStyledItemDelegate(parent), m_project(project), m_thumbnails(thumbnails) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    Project& m_project;
    ProjectThumbnails& m_thumbnails;
};

} // namespace triptych
