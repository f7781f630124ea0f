#pragma once

#include "core/project/project_tree.h"

#include <QListWidget>

namespace triptych {

/// Lists the problems of the rows that are selected in a project's tree. It is hidden while there are none.
class ProjectProblems : public QListWidget {
    Q_OBJECT

public:
    explicit ProjectProblems(const Project& project);

    void showProblemsOf(const QList<TreeRow>& rows);

signals:
    void chosen(const QString& path, const triptych::Problem& problem);

private:
    const Project& m_project;
    std::vector<std::pair<QString, Problem>> m_problems;
    QStringList m_texts;
};

} // namespace triptych
